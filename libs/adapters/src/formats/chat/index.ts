import type { Format } from '../../format.ts';
import { reader } from './reader.ts';
import { replies } from './replies.ts';
import { writer } from './writer.ts';

/** OpenAI's Chat Completions API. */
export const chat: Format = { name: 'chat', reader, writer, replies };

import type { Format } from '../../format.ts';
import { reader } from './reader.ts';
import { replies } from './replies.ts';
import { writer } from './writer.ts';

/** OpenAI's Responses API. */
export const responses: Format = { name: 'responses', reader, writer, replies };

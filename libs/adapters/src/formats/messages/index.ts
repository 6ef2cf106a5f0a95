import type { Format } from '../../format.ts';
import { reader } from './reader.ts';
import { replies } from './replies.ts';
import { writer } from './writer.ts';

/** Anthropic's Messages API. */
export const messages: Format = { name: 'messages', reader, writer, replies };

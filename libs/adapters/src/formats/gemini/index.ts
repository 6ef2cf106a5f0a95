import type { Format } from '../../format.ts';
import { reader } from './reader.ts';
import { replies } from './replies.ts';
import { writer } from './writer.ts';

/** Gemini's generateContent API. */
export const gemini: Format = { name: 'gemini', reader, writer, replies };

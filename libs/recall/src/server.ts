import { UserError } from '@jev/config/user-error';
import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import manifest from '../../../package.json' with { type: 'json' };
import { excerptInParts } from './excerpt.ts';
import { pagesOf } from './pages.ts';

/** Undefined for an id that is unknown, or not the caller's. */
export type FindOriginal = (id: string) => Promise<string | undefined>;

// Some models fill the arguments that they do not use with null.
const optional = <Shape extends z.ZodType>(shape: Shape, about: string) =>
  z.preprocess((value) => value ?? undefined, shape.optional()).describe(about);
const count = (about: string) => optional(z.int().min(0).max(1e9), about);

const input = z.object({
  id: z.string().describe('The id that the note gives'),
  from_line: count('First line, from 1'),
  to_line: count('Last line'),
  search: optional(z.string().max(1000), 'Only lines that hold this text, in any case'),
  page: count('Page of a long answer, from 1'),
});

// The definition is part of every request's cached prefix: keep it short, and change it rarely.
const definition = {
  description:
    'Returns the original of an earlier tool result that was set aside and replaced by a note: ' +
    'whole, a range of lines, or the lines that match. Nothing is run again.',
  inputSchema: input,
  annotations: { readOnlyHint: true, idempotentHint: true, openWorldHint: false },
  _meta: { 'anthropic/alwaysLoad': true },
};

/** The page, and a note if there are others. The note is a block of its own, so the page stays exact. */
async function recall(find: FindOriginal, { id, page, ...selection }: z.infer<typeof input>) {
  const original = await find(id.trim());
  if (original === undefined) {
    throw new UserError('Nothing is stored under that id. Copy it from the note, or repeat the call.');
  }
  const pages = await pagesOf(excerptInParts(original, selection));
  const number = page || 1;
  if (number > pages.length) throw new UserError(`The last page is ${pages.length}.`);
  if (pages.length === 1) return pages;
  const next = number < pages.length ? ` Call again with page=${number + 1} for the next.` : '';
  return [pages[number - 1]!, `[Page ${number} of ${pages.length}.${next}]`];
}

/** The MCP server `jev`. What the tool throws reaches the model as a failed call. */
export function createRecallServer(find: FindOriginal): McpServer {
  const server = new McpServer(
    { name: 'jev', version: manifest.version },
    // With nothing to announce, clients keep no stream open that would hold up a gateway's stop.
    { capabilities: { tools: { listChanged: false } } },
  );
  server.registerTool('recall', definition, async (request) => ({
    content: (await recall(find, request)).map((text) => ({ type: 'text', text })),
  }));
  return server;
}

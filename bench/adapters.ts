// What each adapter takes to read and rewrite a conversation, and to read a reply, at two sizes.
import { adapterFor } from '@jev/adapters';
import { digest, WIRE_FORMATS, type Conversation, type PlacedEdit } from '@jev/conversation';
import { startMockProvider } from '../test/support/mock-provider/index.ts';
import { ScriptedAgent } from '../test/support/scripted-agent.ts';
import { grow, script, TOOLS } from './gateway/conversations.ts';
import { printMachine, printTable } from './support/table.ts';
import { measure } from './support/timing.ts';

/** A hint at every fourth request, and a stub for every other result. */
function editsFor({ steps, blocks, textOf }: Conversation): PlacedEdit[] {
  const results = blocks.filter((block) => block.kind === 'result').filter((_, index) => index % 2);
  const stubs = results.map((result) => ({
    callId: result.id,
    digest: digest(textOf(result)),
    text: 'stub '.repeat(100),
  }));
  const hints = steps.flatMap((_, step) =>
    step % 4 ? [] : [{ step, edit: { kind: 'hint', text: 'A hint.' } as const }],
  );
  return [...hints, { step: steps.length - 1, edit: { kind: 'stubs', stubs } }];
}

const provider = await startMockProvider({ script, record: false });
const rows = [];
for (const format of WIRE_FORMATS) {
  const adapter = adapterFor(format);
  const agent = new ScriptedAgent({ url: provider.url, format, tools: TOOLS });
  for (const bytes of [300_000, 3_000_000]) {
    await grow(agent, bytes);
    const { sent, received } = await agent.say('Go on').step();
    const { body, ...envelope } = agent.request();
    const previous = await adapter.read(sent, envelope);
    const request = (await adapter.read(body, envelope, previous))!;
    const edits = editsFor(request.conversation);
    const median = async (work: () => unknown) => (await measure(work, { runs: 100, warmUp: 30 })).median;
    rows.push({
      Format: format,
      'Body, KB': body.length / 1000,
      'First read, ms': await median(() => adapter.read(body, envelope)),
      'Next read, ms': await median(() => adapter.read(body, envelope, previous)),
      'Rewrite, ms': await median(() => request.rewrite({ edits })),
      'Reply, ms': await median(() => {
        const reader = adapter.readReply();
        reader.push(Buffer.from(received));
        return reader.end();
      }),
    });
  }
}
await provider.close();
printMachine();
printTable(rows);

// What every adapter promises, checked against the strict provider with each format's best-known client.
import { afterAll, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { adapterFor, formatOf } from '@jev/adapters';
import { contextTokens, digest, WIRE_FORMATS } from '@jev/conversation';
import * as fc from 'fast-check';
import { runsCommands, startMockProvider } from '../support/mock-provider/index.ts';
import { ScriptedAgent } from '../support/scripted-agent.ts';

/** Models that take a forced tool, and whose thinking is not bound to its prefix. */
const MODELS = { messages: 'claude-opus-5', responses: 'gpt-5.5', chat: 'gpt-4.1', gemini: 'gemini-2.5-pro' };
const OUTPUTS = ['first "quoted"\\ output é😀\n', 'second output'];

let provider;
beforeAll(async () => (provider = await startMockProvider({ script: runsCommands(['one', 'two']) })));
beforeEach(() => provider.reset());
afterAll(() => provider.close());

describe.each(WIRE_FORMATS)('%s', (format) => {
  const adapter = adapterFor(format);
  const read = ({ body, path, headers }, previous?) => adapter.read(body, { path, headers }, previous);

  /** A finished turn of two calls, and a second prompt that is yet to be sent. */
  async function secondTurn(options = {}) {
    const outputs = [...OUTPUTS];
    const agent = new ScriptedAgent({
      url: provider.url,
      format,
      model: MODELS[format],
      runTool: () => outputs.shift(),
      ...options,
    });
    const steps = await agent.ask('Fix the bug');
    const request = agent.say('Now test it').request();
    return { agent, steps, request, parsed: await read(request) };
  }

  async function send(request, rewritten) {
    const headers = { ...request.headers, ...rewritten.headers };
    await (
      await fetch(provider.url + rewritten.path, { method: 'POST', headers, body: rewritten.body })
    ).text();
    expect(provider.refusals).toEqual([]);
    return provider.turns.at(-1);
  }

  const textsOf = (conversation, kind) =>
    conversation.blocks.filter((block) => block.kind === kind).map(conversation.textOf);
  const stubFor = (conversation, text) => {
    const result = conversation.blocks.find((block) => block.kind === 'result');
    return { callId: result.id, digest: digest(conversation.textOf(result)), text };
  };

  function summaryOf(text, size = Infinity) {
    const [reader, bytes] = [adapter.readReply(), Buffer.from(text)];
    for (let at = 0; at < bytes.length; at += size) reader.push(bytes.subarray(at, at + size));
    return reader.end();
  }

  it('reads prompts, calls and results, and pairs them', async () => {
    const {
      request,
      parsed: { conversation },
    } = await secondTurn();
    const idsOf = (kind) => conversation.blocks.filter((block) => block.kind === kind).map(({ id }) => id);
    expect(formatOf(request.path)).toBe(format);
    expect(conversation).toMatchObject({
      format,
      model: MODELS[format],
      purpose: 'turn',
      toolChoice: 'auto',
      acceptsHint: true,
    });
    expect(textsOf(conversation, 'prompt')).toEqual(['Fix the bug', 'Now test it']);
    expect(textsOf(conversation, 'result').map((text) => text.trim())).toEqual(
      OUTPUTS.map((text) => expect.stringContaining(text.trim())),
    );
    expect(idsOf('result')).toEqual(idsOf('call'));
    expect(conversation.tools.some(({ name }) => name.endsWith('recall'))).toBe(true);
    expect(conversation.steps.map(({ hasPrompt, hasResults }) => [hasPrompt, hasResults])).toEqual([
      [true, false],
      [false, true],
      [false, true],
      [true, false],
    ]);
  });

  it('gives each request the anchor that later histories have for it', async () => {
    const { steps, request, parsed } = await secondTurn();
    const own = await Promise.all(
      steps.map(
        async ({ sent }) => (await read({ ...request, body: sent })).conversation.steps.at(-1).anchor,
      ),
    );
    expect(parsed.conversation.steps.slice(0, -1).map(({ anchor }) => anchor)).toEqual(own);
    expect(new Set(own).size).toBe(3);
  });

  it('reads the same from the previous request, or any other, as from nothing', async () => {
    const { steps, request } = await secondTurn();
    const bodies = [...steps.map(({ sent }) => sent), request.body, (await secondTurn()).request.body];
    const view = ({ conversation }) =>
      JSON.stringify([conversation, conversation.blocks.map(conversation.textOf)]);
    for (const earlier of bodies) {
      const previous = await read({ ...request, body: earlier });
      for (const body of bodies)
        expect(view(await read({ ...request, body }, previous))).toBe(view(await read({ ...request, body })));
    }
  });

  it('shares unchanged blocks with the previous request', async () => {
    const { steps, request } = await secondTurn();
    const previous = await read({ ...request, body: steps[2].sent });
    const { conversation } = await read(request, previous);
    expect(conversation.blocks[1]).toBe(previous.conversation.blocks[1]);
    expect(conversation.tools[0]).toBe(previous.conversation.tools[0]);
  });

  it('writes the same bytes from the previous request as from nothing, whatever is edited or taken back', async () => {
    const agent = new ScriptedAgent({ url: provider.url, format, model: MODELS[format] });
    const bodies = [];
    for (const turn of [1, 2, 3, 4, 5])
      bodies.push(...(await agent.ask(`Task ${turn}`)).map(({ sent }) => sent));
    const request = agent.say('Last').request();
    const rare = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, arbitrary);
    const kinds = ['stubs', 'remove_thinking', 'drop_unbound_thinking'];
    const move = fc.record({
      back: rare(fc.nat(5)),
      isHinted: fc.boolean(),
      cut: rare(fc.constantFrom(...kinds)),
      edge: rare(fc.nat()),
      setting: rare(fc.boolean()),
    });
    const SETTINGS = { thinking: { type: 'disabled' }, reasoning: { context: 'all_turns' } };
    await fc.assert(
      fc.asyncProperty(fc.array(move, { minLength: 20, maxLength: 30 }), async (moves) => {
        let [previous, step, edits, edges] = [undefined, -1, [], undefined];
        for (const { back = 0, isHinted, cut, edge, setting } of moves) {
          step = Math.min(Math.max(0, step + 1 - back), bodies.length - 1);
          const body = setting
            ? Buffer.from(JSON.stringify({ ...JSON.parse(bodies[step]), ...SETTINGS }))
            : bodies[step];
          previous = await read({ ...request, body }, previous);
          const { blocks, textOf } = previous.conversation;
          const all = (kind) => blocks.filter((block) => block.kind === kind);
          const stubs = all('result').map((result) => ({
            callId: result.id,
            digest: digest(textOf(result)),
            text: `é${step}`,
          }));
          const marks = all('thinking')
            .slice(step % 3)
            .map(({ mark }) => mark);
          const added = [
            cut && { kind: cut, stubs, marks },
            isHinted && { kind: 'hint', text: `Hint ${step}` },
          ];
          edits = [
            ...edits.filter((placed) => placed.step < step),
            ...added.filter(Boolean).map((edit) => ({ step, edit })),
          ];
          if (edge !== undefined)
            edges =
              edge % 4
                ? [blocks.indexOf(all('prompt')[edge % all('prompt').length]), blocks.length - 1]
                : undefined;
          const breakpoints = edges
            ?.filter((block) => block < blocks.length)
            .map((block) => ({ part: 'history', block, lifetime: 'long' }));
          const changes = { edits, breakpoints };
          expect(`${previous.rewrite(changes).body}`).toBe(
            `${(await read({ ...request, body })).rewrite(changes).body}`,
          );
        }
      }),
      { seed: 5, numRuns: 25 },
    );
  });

  it('gives the same texts once it leans on later requests', async () => {
    const { steps, request } = await secondTurn();
    const textsIn = ({ conversation: { preamble, blocks, textOf } }) => [...preamble, ...blocks].map(textOf);
    const [parsed, before] = [[], []];
    for (const body of [steps[1].sent, request.body, steps[0].sent, steps[2].sent]) {
      parsed.push(await read({ ...request, body }, parsed.at(-1)));
      before.push(textsIn(parsed.at(-1)));
      parsed.at(-2)?.leanOn(parsed.at(-1));
    }
    expect(parsed.map(textsIn)).toEqual(before);
  });

  it('returns the very bytes when there is nothing to change', async () => {
    const { request, parsed } = await secondTurn();
    expect(parsed.rewrite({ edits: [] }).body).toBe(request.body);
  });

  it('puts each hint at the end of the request that first carried it', async () => {
    const { request, parsed } = await secondTurn();
    const edits = [0, 1, 3].map((step) => ({ step, edit: { kind: 'hint', text: `Hint "${step}"` } }));
    const { parts } = await send(request, parsed.rewrite({ edits }));
    const before = (step) => parts[parts.findIndex(({ text }) => text === `Hint "${step}"`) - 1].text;
    expect([0, 1, 3].map(before)).toEqual([
      'Fix the bug',
      expect.stringContaining(OUTPUTS[0]),
      'Now test it',
    ]);
  });

  it('stubs a result and changes nothing else', async () => {
    const { request, parsed } = await secondTurn();
    const plain = await send(request, parsed.rewrite({ edits: [] }));
    const stubs = [stubFor(parsed.conversation, '[set "aside"]')];
    const { parts, results } = await send(
      request,
      parsed.rewrite({ edits: [{ step: 3, edit: { kind: 'stubs', stubs } }] }),
    );
    expect(results[0].text).toBe('[set "aside"]');
    expect(parts.filter((part) => part !== results[0])).toEqual(
      plain.parts.filter((part) => part !== plain.results[0]),
    );
  });

  it('leaves a result whole once the client has changed it', async () => {
    const { request, parsed } = await secondTurn();
    const stubs = [{ ...stubFor(parsed.conversation, 'stub'), digest: digest('an earlier text') }];
    expect(parsed.rewrite({ edits: [{ step: 3, edit: { kind: 'stubs', stubs } }] }).body).toBe(request.body);
  });

  it('removes just the thinking that it is told to, where the format allows it', async () => {
    const { request, parsed } = await secondTurn();
    const marks = parsed.conversation.blocks
      .filter(({ kind }) => kind === 'thinking')
      .map(({ mark }) => mark);
    const rewritten = parsed.rewrite({
      edits: [{ step: 3, edit: { kind: 'remove_thinking', marks: marks.slice(1) } }],
    });
    await send(request, rewritten);
    const left = (await read({ ...request, body: rewritten.body })).conversation.blocks.filter(
      ({ kind }) => kind === 'thinking',
    );
    expect(left.map(({ mark }) => mark)).toEqual(format === 'gemini' ? marks : marks.slice(0, 1));
  });

  it('forces a tool, and switches the model', async () => {
    const { request, parsed } = await secondTurn({ thinking: false });
    const { name } = parsed.conversation.tools.find(({ isForceable }) => isForceable);
    const model = `${MODELS[format]}-mini`;
    const rewritten = parsed.rewrite({ edits: [], toolChoice: { force: name }, model });
    expect(await send(request, rewritten)).toMatchObject({ forcedTool: name, model });
    expect((await read({ ...request, ...rewritten })).conversation.toolChoice).toBe('decided');
  });

  it('sets breakpoints, also on a stub and beside a hint', async () => {
    const { request, parsed } = await secondTurn();
    const { conversation } = parsed;
    const places = [
      conversation.blocks.findIndex(({ kind }) => kind === 'prompt'),
      conversation.blocks.findIndex(({ kind }) => kind === 'result'),
    ];
    const lifetime = format === 'messages' ? 'long' : 'short';
    const edits = [
      { step: 0, edit: { kind: 'hint', text: 'Hint' } },
      { step: 3, edit: { kind: 'stubs', stubs: [stubFor(conversation, 'stub')] } },
    ];
    const rewritten = parsed.rewrite({
      edits,
      breakpoints: places.map((block) => ({ part: 'history', block, lifetime })),
    });
    await send(request, rewritten);
    const after = (await read({ ...request, body: rewritten.body })).conversation;
    const marked = after.breakpoints.map((each) => [after.textOf(after.blocks[each.block]), each.lifetime]);
    expect(marked).toEqual(
      format === 'gemini'
        ? []
        : [
            ['Fix the bug', lifetime],
            ['stub', lifetime],
          ],
    );
  });

  describe.each([true, false])('with stream %s', (stream) => {
    it('reads usage, and the mark that the history will know the reply by, however the reply is cut up', async () => {
      const { steps, parsed } = await secondTurn({ stream });
      for (const [index, { received }] of steps.entries()) {
        for (const size of [1, 7, Infinity]) {
          const { usage, marks } = summaryOf(received, size);
          expect([contextTokens(usage), usage.output]).toEqual([
            contextTokens(provider.turns[index].usage),
            provider.turns[index].usage.output,
          ]);
          expect(marks).toContain(parsed.conversation.steps[index].reply.mark);
        }
      }
    });

    it('adds input tokens and changes nothing else', async () => {
      const [{ received }] = (await secondTurn({ stream })).steps;
      const chunks = received.match(/[^]{1,13}/g).map((text) => Buffer.from(text));
      let raised = '';
      for await (const chunk of adapter.addInputTokens(chunks, 5000)) raised += chunk;
      const { usage } = summaryOf(received);
      expect(summaryOf(raised).usage).toEqual({ ...usage, input: usage.input + 5000 });
      expect(raised.replaceAll(/\d+/g, '0')).toBe(received.replaceAll(/\d+/g, '0'));
    });

    it("writes a call that the client takes for the model's", async () => {
      const { agent, parsed } = await secondTurn({ stream, thinking: false });
      const { contentType, body } = parsed.replyWithCall('toggle', { on: true });
      provider.answerNext({ status: 200, headers: { 'content-type': contentType }, body });
      expect((await agent.step()).calls).toMatchObject([{ name: 'toggle', input: { on: true } }]);
    });
  });

  it('never throws on a request or reply with some value of the wrong shape', async () => {
    const { request, steps } = await secondTurn();
    const damage = (text, at, junk) => {
      let seen = 0;
      return JSON.stringify(JSON.parse(text), (_, value) => (++seen === at ? junk : value));
    };
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 150 }), fc.jsonValue({ maxDepth: 2 }), async (at, junk) => {
        const parsed = await read({ ...request, body: Buffer.from(damage(request.body, at, junk)) });
        const { conversation } = parsed ?? {};
        const edits = conversation?.acceptsHint
          ? [{ step: conversation.steps.length - 1, edit: { kind: 'hint', text: 'Hint' } }]
          : [];
        if (edits.length)
          expect(JSON.stringify(JSON.parse(parsed.rewrite({ edits, toolChoice: 'none' }).body))).toContain(
            '"Hint"',
          );
        const { usage } = summaryOf(
          steps[0].received.replaceAll(/(?<=^data: )\{.*/gm, (event) => damage(event, at % 20, junk)),
        );
        expect(Object.values(usage ?? {}).filter((tokens) => !(tokens >= 0))).toEqual([]);
      }),
      { seed: 3, numRuns: 400 },
    );
  });
});

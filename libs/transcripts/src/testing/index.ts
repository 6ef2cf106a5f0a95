// Made-up transcripts in each client's own format, for tests and benchmarks.
export const SESSION_ID = '11111111-2222-4333-8444-555555555555';
const START = Date.parse('2026-12-01T10:00:00Z');
const STEP_MS = 20_000;

export const jsonLines = (lines) => Buffer.from(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));

export const outputOf = (step, lines = 60) =>
  Array.from(
    { length: lines },
    (_, line) => `  line ${line} of file ${step}: "quoted", naïve and plain words`,
  ).join('\n');

const timeOf = (step, offset = 0) => new Date(START + step * STEP_MS + offset).toISOString();
const contextAt = (step) => 20_000 + step * 900;
const isTurnStart = (step) => step % 10 === 0;

/** Adds a uuid to each line, and as its parent the line before, unless it names one. */
export function chained(lines) {
  let parentUuid = null;
  return lines.map((line, index) => {
    const linked = { parentUuid, isSidechain: false, sessionId: SESSION_ID, uuid: `u${index}`, ...line };
    parentUuid = linked.uuid;
    return linked;
  });
}

export const userLine = (content, more = {}) => ({
  type: 'user',
  message: { role: 'user', content },
  ...more,
});
export const resultLine = (id, content, more = {}) =>
  userLine([{ type: 'tool_result', tool_use_id: id, content }], more);
export const replyLine = (id, part, usage = { input_tokens: 10, output_tokens: 1 }, more = {}) => ({
  type: 'assistant',
  message: { id, role: 'assistant', model: 'claude-opus-5-6', content: [part], usage },
  ...more,
});
export const readPart = (id, file = id) => ({
  type: 'tool_use',
  id,
  name: 'Read',
  input: { file_path: `/${file}` },
});

export function claudeCodeLines(steps, name = '') {
  const lines = Array.from({ length: steps }, (_, step) => {
    const cached = step && contextAt(step - 1);
    const usage = {
      input_tokens: 0,
      cache_read_input_tokens: cached,
      cache_creation_input_tokens: contextAt(step) - cached,
      output_tokens: 50,
    };
    const [id, call] = [`msg_${name}${step}`, `toolu_${name}${step}`];
    const parts = [
      { type: 'thinking', thinking: '', signature: `signed-${step}` },
      { type: 'text', text: `Reading ${step}.` },
      readPart(call),
    ];
    return [
      ...(step && isTurnStart(step) ? [replyLine(`${id}_end`, { type: 'text', text: 'Done.' }, {})] : []),
      ...(isTurnStart(step) ? [userLine(`Task ${step}`, { timestamp: timeOf(step) })] : []),
      ...parts.map((part) => replyLine(id, part, usage, { timestamp: timeOf(step, 5000) })),
      resultLine(call, outputOf(step), { timestamp: timeOf(step + 1) }),
    ];
  });
  return chained(lines.flat());
}

export const itemLine = (payload, timestamp = timeOf(0)) => ({ timestamp, type: 'response_item', payload });
export const sayLine = (role, text, timestamp?) =>
  itemLine({ type: 'message', role, content: [{ type: 'input_text', text }] }, timestamp);
export const tokenCountLine = (last, total = last) => ({
  type: 'event_msg',
  payload: { type: 'token_count', info: { total_token_usage: total, last_token_usage: last } },
});

export function codexLines(steps, name = '') {
  const lines = Array.from({ length: steps }, (_, step) => {
    const usage = {
      input_tokens: contextAt(step),
      cached_input_tokens: step && contextAt(step - 1),
      output_tokens: 50,
    };
    const [call_id, cmd] = [`call_${name}${step}`, `cat file${step}`];
    return [
      ...(isTurnStart(step) ? [sayLine('user', `Task ${step}`, timeOf(step))] : []),
      itemLine({ type: 'reasoning', summary: [], encrypted_content: `sealed-${step}` }),
      itemLine({ type: 'function_call', name: 'exec_command', call_id, arguments: JSON.stringify({ cmd }) }),
      itemLine({ type: 'function_call_output', call_id, output: outputOf(step) }, timeOf(step + 1)),
      tokenCountLine(usage),
    ];
  });
  return [
    { type: 'session_meta', payload: { id: SESSION_ID } },
    { type: 'turn_context', payload: { turn_id: `turn-${name}`, model: 'gpt-6.3-astra' } },
    ...lines.flat(),
  ];
}

export const messageList = (steps) => [
  { role: 'user', text: 'Fix the build', toolUses: [] },
  ...Array.from({ length: steps }, (_, step) => [
    {
      role: 'assistant',
      text: `Reading ${step}.`,
      toolUses: [{ tool_use_id: `call_${step}`, tool: 'Read', input: { file_path: `/f${step}` } }],
    },
    {
      role: 'user',
      text: '',
      toolUses: [],
      toolResults: [{ tool_use_id: `call_${step}`, text: outputOf(step) }],
    },
  ]).flat(),
];

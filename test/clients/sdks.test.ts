import { describe, expect, it } from '@jest/globals';
import { runJev } from '../support/jev-process.ts';
import { prefers } from '../support/mock-jev.ts';
import { setScene } from './scene.ts';
import { AGENTS_FOLDER } from './user.ts';

const PRELUDE = `
  import Anthropic from '@anthropic-ai/sdk';
  import OpenAI from 'openai';
  const messages = [{ role: 'user', content: 'What is the weather in Oslo?' }];
  const parameters = { type: 'object', properties: { city: { type: 'string' } } };
  const functions = ['weather', 'time'].map((name) => ({ name, description: 'Gets the ' + name, parameters }));
  const forClaude = {
    model: 'claude-opus-5', max_tokens: 99, messages,
    tools: functions.map(({ parameters, ...rest }) => ({ ...rest, input_schema: parameters })),
  };
  const forChat = { model: 'gpt-5.5', messages, tools: functions.map((each) => ({ type: 'function', function: each })) };
  const forResponses = { model: 'gpt-5.5', input: messages, tools: functions.map((each) => ({ type: 'function', ...each })) };
  const [anthropic, openai] = [new Anthropic(), new OpenAI()];
`;

const CALLS = {
  messages: ['anthropic.messages.create(forClaude)', 'anthropic.messages.stream(forClaude).finalMessage()'],
  chat: [
    'openai.chat.completions.create(forChat)',
    'openai.chat.completions.stream(forChat).finalChatCompletion()',
  ],
  responses: [
    'openai.responses.create(forResponses)',
    'openai.responses.stream(forResponses).finalResponse()',
  ],
};

describe('a plain SDK program that changes only its base URL', () => {
  it.each(Object.keys(CALLS))('gets its reply in the %s format, whole and streamed', async (format) => {
    const script = () => ({ calls: [{ name: 'weather', input: { city: 'Oslo' } }] });
    const { stack, provider, user } = await setScene({ script, opinions: prefers({ tool: 'weather' }) });
    const program =
      PRELUDE + CALLS[format].map((call) => `console.log(JSON.stringify(await ${call}));`).join('');
    const env = { ...user.env, ANTHROPIC_BASE_URL: stack.url, OPENAI_BASE_URL: `${stack.url}/v1` };
    const options = { cwd: AGENTS_FOLDER, command: [process.execPath] };
    const { stdout, stderr } = await runJev(['--input-type=module', '-e', program], env, options);

    const hasCall = expect.stringMatching(/^(?=.*"name":"weather")(?=.*Oslo)/);
    expect({ stderr, replies: stdout.trim().split('\n') }).toMatchObject({ replies: [hasCall, hasCall] });
    expect(provider.refusals).toEqual([]);
    expect(await stack.gateway.metric('jev_requests_total', { format })).toBe(2);
  });
});

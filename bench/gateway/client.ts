import { Agent, request as httpRequest } from 'node:http';
import { claudeCode } from '../../test/support/agent-formats/claude-code.ts';
import { eventsIn, type ScriptedAgent } from '../../test/support/scripted-agent.ts';
import { sourceText } from './conversations.ts';

const connections = new Agent({ keepAlive: true });

export interface Sent {
  readonly ms: number;
  readonly received: string;
}

/** From the first byte sent to the last received. */
export function post(
  url: string,
  { path, headers, body }: ReturnType<ScriptedAgent['request']>,
  onChunk?: (text: string) => void,
): Promise<Sent> {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const request = httpRequest(url, { method: 'POST', path, headers, agent: connections }, (response) => {
      let received = '';
      response.setEncoding('utf8').on('error', reject);
      response.on('data', onChunk ?? ((text: string) => (received += text)));
      response.on('end', () => {
        if (response.statusCode === 200) resolve({ ms: performance.now() - start, received });
        else reject(new Error(`${url} answered ${response.statusCode}: ${received}`));
      });
    });
    request.on('error', reject).end(body);
  });
}

/** One step of a Claude Code conversation. Only the exchange is timed, not the client's own work. */
export async function timeStep(agent: ScriptedAgent): Promise<number> {
  const { ms, received } = await post(agent.options.url, agent.request());
  const reply = claudeCode.replyFromEvents(eventsIn(received))!;
  const results = claudeCode.read(reply).calls.map((call) => ({ call, text: sourceText(300) }));
  agent.history.push(...reply, ...claudeCode.results(results));
  return ms;
}

export const closeConnections = () => connections.destroy();

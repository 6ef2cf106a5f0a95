import type { Server, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 20;

/** Watches a server. The function returned stops it, once open replies have ended or the time is up. */
export function drainerFor(server: Server): (graceMs: number) => Promise<void> {
  let open = 0;
  const onClose = () => void open--;
  server.prependListener('request', (_request, response: ServerResponse) => {
    open++;
    response.once('close', onClose);
    if (!server.listening) response.shouldKeepAlive = false;
  });

  return async (graceMs) => {
    server.close();
    const deadline = performance.now() + graceMs;
    while (open > 0 && performance.now() < deadline) await sleep(POLL_MS);
    server.closeAllConnections();
  };
}

import { once } from 'node:events';
import { createServer, type AddressInfo, type Server } from 'node:net';

export async function listenOnLoopback(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

/** For a program that must know its port before it starts, or keep it across a restart. */
export async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listenOnLoopback(server);
  await once(server.close(), 'close');
  return port;
}

import { isIPv6, type AddressInfo } from 'node:net';
import { UserError, type Settings } from '@jev/config';
import type { Logger } from '@jev/telemetry';
import type { DynamicModule, LoggerService, Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyServerOptions } from 'fastify';
import { drainerFor } from './drain.ts';
import { RuntimeModule } from './runtime.module.ts';
import type { Runtime } from './runtime.ts';

export interface ListenOptions {
  /** Runs before Nest adds its routes and body parsers. */
  configure?(app: NestFastifyApplication): void | Promise<void>;
  readonly fastify?: FastifyServerOptions;
}

export interface Listening {
  readonly url: string;
  /** Lets open replies finish, then stops the modules. The runtime stays open. */
  close(): Promise<void>;
}

/** Boots the module with the runtime's providers, and serves it beside `/health` and `/metrics`. */
export async function listen(
  module: Type | DynamicModule,
  runtime: Runtime,
  { configure, fastify }: ListenOptions = {},
): Promise<Listening> {
  const { settings, logger, registry } = runtime;
  // A model may think for many minutes without a byte, so no timer may run on a request.
  const adapter = new FastifyAdapter({ requestTimeout: 0, connectionTimeout: 0, ...fastify });
  const root = RuntimeModule.around(module, runtime);
  const app = await NestFactory.create<NestFastifyApplication>(root, adapter, {
    logger: false,
    abortOnError: false,
  });
  const drain = drainerFor(app.getHttpServer());

  // Added beneath Nest, so that no guard stands before them.
  adapter
    .getInstance()
    .get('/health', async () => ({ status: 'ok' }))
    .get('/metrics', async (_request, reply) =>
      reply.type(registry.contentType).send(await registry.metrics()),
    );

  try {
    await configure?.(app);
    await app.listen(settings.port, settings.host);
  } catch (error) {
    await app.close().catch(() => {});
    throw explain(error as NodeJS.ErrnoException, settings);
  }
  app.useLogger(onlyErrors(logger));

  const { port } = app.getHttpServer().address() as AddressInfo;
  return {
    url: `http://${isIPv6(settings.host) ? `[${settings.host}]` : settings.host}:${port}`,
    close: async () => {
      await drain(settings.drainSeconds * 1000);
      await app.close();
    },
  };
}

function explain(error: NodeJS.ErrnoException, { host, port }: Settings): Error {
  if (error.syscall !== 'listen' && error.syscall !== 'getaddrinfo') return error;
  if (error.code === 'EADDRINUSE')
    return new UserError(`port ${port} on ${host} is taken; stop what uses it, or set JEV_PORT to another`);
  if (error.code === 'EACCES')
    return new UserError(`this user may not listen on port ${port}; set JEV_PORT to another`);
  return new UserError(`JEV_HOST must be an address of this machine, not ${JSON.stringify(host)}`);
}

function onlyErrors(logger: Logger): LoggerService {
  return { log() {}, warn() {}, error: (error: unknown) => logger.error({ error }, 'A request failed') };
}

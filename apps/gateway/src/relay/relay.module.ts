import { Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { ConversationRelayService } from './conversation-relay.service.ts';
import { DryRunService } from './dry-run.service.ts';
import { MAX_CONNECTIONS } from './limits.ts';
import { ProviderService } from './provider.service.ts';
import { OWN_PATHS, RelayService } from './relay.service.ts';

@Module({
  providers: [RelayService, ConversationRelayService, DryRunService, ProviderService],
})
export class RelayModule implements OnModuleInit {
  constructor(
    private readonly http: HttpAdapterHost,
    private readonly relay: RelayService,
  ) {}

  onModuleInit(): void {
    const fastify = this.http.httpAdapter.getInstance<FastifyInstance>();
    const { server, routing } = fastify;
    server.maxConnections = MAX_CONNECTIONS;
    // A provider's requests have no use for the router and its hooks, which cost a tenth of relaying one.
    server.off('request', routing).on('request', (request, response) => {
      if (OWN_PATHS.test(request.url!)) routing(request, response);
      else void this.relay.handle(request, response);
    });
    // What no route claims is taken too, before any parser has touched its bytes.
    fastify.addHook('onRequest', (request, reply, next) => {
      if (!request.is404) return next();
      reply.hijack();
      void this.relay.handle(request.raw, reply.raw);
    });
  }
}

import { Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { ConversationRelayService } from './conversation-relay.service.ts';
import { DryRunService } from './dry-run.service.ts';
import { MAX_CONNECTIONS } from './limits.ts';
import { ProviderService } from './provider.service.ts';
import { RelayService } from './relay.service.ts';

@Module({
  providers: [RelayService, ConversationRelayService, DryRunService, ProviderService],
})
export class RelayModule implements OnModuleInit {
  constructor(
    private readonly http: HttpAdapterHost,
    private readonly relay: RelayService,
  ) {}

  /** Takes whatever no route claims, before any parser has touched its bytes. */
  onModuleInit(): void {
    const fastify = this.http.httpAdapter.getInstance<FastifyInstance>();
    fastify.server.maxConnections = MAX_CONNECTIONS;
    fastify.addHook('onRequest', (request, reply, next) => {
      if (!request.is404) return next();
      reply.hijack();
      void this.relay.handle(request.raw, reply.raw);
    });
  }
}

import { Global, Module } from '@nestjs/common';
import { Upstreams } from '../ports/index.ts';
import { PresenceService } from './presence.service.ts';
import { StatusController } from './status.controller.ts';
import { UnauthorizedService } from './unauthorized.service.ts';
import { UpstreamsService } from './upstreams.service.ts';

@Global()
@Module({
  controllers: [StatusController],
  providers: [{ provide: Upstreams, useClass: UpstreamsService }, PresenceService, UnauthorizedService],
  exports: [Upstreams],
})
export class UpstreamsModule {}

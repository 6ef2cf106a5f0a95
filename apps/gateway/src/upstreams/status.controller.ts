import type { Settings } from '@jev/config';
import {
  configuredUpstreams,
  HomeSecret,
  isBackgroundGateway,
  VERSION,
  type GatewayStatus,
} from '@jev/launcher/gateway';
import { JobQueue } from '@jev/queue';
import { SETTINGS_TOKEN } from '@jev/service';
import { Body, Controller, Get, Inject, Post, Query, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Refusal, Switchboard, type Caller, type Vendor } from '../ports/index.ts';
import { CurrentCaller, Public } from '../team/index.ts';
import { UnauthorizedService } from './unauthorized.service.ts';

const VENDORS: Vendor[] = ['anthropic', 'openai', 'gemini'];

@Controller('jev')
export class StatusController {
  private readonly startedAt = new Date().toISOString();

  constructor(
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
    private readonly switchboard: Switchboard,
    private readonly queue: JobQueue,
    private readonly unauthorized: UnauthorizedService,
  ) {}

  /** Lets a launcher know its own gateway before it sends any key. */
  @Public()
  @Get('identity')
  identity(@Query('challenge') challenge: string, @Req() request: FastifyRequest) {
    const secret = HomeSecret.read(this.settings.home);
    return { proof: secret?.sign('identity', challenge, `${request.socket.localPort}`) };
  }

  @Get('status')
  async status(@CurrentCaller() caller: Caller): Promise<GatewayStatus> {
    await this.queue.ready();
    const { settings } = this;
    const switches = this.switchboard.switchesFor(caller);
    const routers = this.queue.workers('route');
    const jevHost = routers.find((worker) => worker.jev)?.jev?.host;
    const upstreams = Object.entries(configuredUpstreams(settings));
    return {
      name: 'jev-relay',
      version: VERSION,
      pid: process.pid,
      startedAt: this.startedAt,
      isBackground: isBackgroundGateway(),
      member: caller.member,
      needsKey: caller.member !== 'local',
      ledger: settings.redisUrl ? 'redis' : 'embedded',
      workers: { routing: routers.length, compaction: this.queue.workers('compact').length },
      routing: switches.routing,
      compaction: switches.compaction,
      jevHost,
      suggestsSkills:
        !!jevHost && settings.skills && switches.jev.skills && /auto|always/.test(switches.routing),
      upstreams: Object.fromEntries(
        upstreams.map(([vendor, url]) => [vendor, url.replace(/\/\/[^/]*@/, '//')]),
      ),
      unauthorized: this.unauthorized.runsOf(caller.member),
      heldKeys: VENDORS.filter((vendor) => settings[`${vendor}Key`]),
    };
  }

  @Public()
  @Post('stop')
  stop(@Body() body?: { proof?: unknown }) {
    if (!HomeSecret.read(this.settings.home)?.hasSigned(body?.proof, 'stop'))
      throw new Refusal(403, "Only the owner of this gateway's JEV_HOME may stop it.");
    setImmediate(() => process.kill(process.pid, 'SIGTERM'));
    return { pid: process.pid };
  }
}

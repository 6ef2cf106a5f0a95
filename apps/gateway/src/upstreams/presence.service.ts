import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { Settings } from '@jev/config';
import { capLog, forgetGateway, isBackgroundGateway, localUrl, recordGateway } from '@jev/launcher/gateway';
import { SETTINGS_TOKEN } from '@jev/service';
import { Logger } from '@jev/telemetry';

const LOG_CHECK_MS = 1000;

/** Tells launchers, through JEV_HOME, where this gateway listens, and keeps a background gateway's log short. */
@Injectable()
export class PresenceService implements OnModuleInit {
  constructor(
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
    private readonly http: HttpAdapterHost,
    private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    const { home, host } = this.settings;
    const server: Server = this.http.httpAdapter.getHttpServer();
    server.once('listening', () => {
      const { port } = server.address() as AddressInfo;
      this.inHome(() => recordGateway(this.settings, localUrl({ host, port })));
      // Not sooner: `jev stop` takes the record's removal to mean that the ledger is free.
      process.once('exit', () => forgetGateway(home));
    });
    if (isBackgroundGateway()) setInterval(() => this.inHome(() => capLog(home)), LOG_CHECK_MS).unref();
  }

  // A container's JEV_HOME may be read-only, and a disk may be full. Neither should stop the relay.
  private inHome(write: () => void): void {
    try {
      write();
    } catch (error) {
      this.logger.debug({ error }, 'could not write to JEV_HOME');
    }
  }
}

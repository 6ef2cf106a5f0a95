import type { Settings } from '@jev/config';
import { jevNotice, sendingNotice, WHAT_IS_OFF } from '@jev/jev-client';
import { JobQueue } from '@jev/queue';
import { SETTINGS_TOKEN } from '@jev/service';
import { Logger } from '@jev/telemetry';
import { every } from '@jev/timing';
import { Inject, Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';

const CHECK_MS = 1000;

/** Says once what is sent to whom, or what is off. A team's workers hold the key, and may start later. */
@Injectable()
export class JevNoticeService implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly said = new Set<string>();
  private stop?: () => void;

  constructor(
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
    private readonly queue: JobQueue,
    private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    if (this.settings.redisUrl) this.stop = every(CHECK_MS, async () => this.say(this.teamNotices()));
    else this.say([jevNotice(this.settings)]);
  }

  onApplicationShutdown(): void {
    this.stop?.();
  }

  private teamNotices(): string[] {
    const routers = this.queue.workers('route');
    const notices = [...routers, ...this.queue.workers('compact')].flatMap(({ jev }) =>
      jev ? sendingNotice(jev) : [],
    );
    if (routers.length === 0)
      return [
        ...notices,
        'No routing worker is running, so only team rules steer. "jev worker routing" starts one.',
      ];
    return notices.length > 0 ? notices : [`The workers have no Jev key, so ${WHAT_IS_OFF}.`];
  }

  private say(notices: string[]): void {
    for (const notice of notices) {
      if (!this.said.has(notice)) this.logger.info({}, notice);
      this.said.add(notice);
    }
  }
}

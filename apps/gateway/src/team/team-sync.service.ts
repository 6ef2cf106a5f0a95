import { UserError } from '@jev/config';
import { Team } from '@jev/team';
import { every, within } from '@jev/timing';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Perimeter } from './perimeter.ts';
import { Purges } from './purges.ts';

const REFRESH_MS = 500;
const WAIT_MS = 2000;

/** Keeps this gateway's copy of the team's keys and switches current. */
@Injectable()
export class TeamSyncService implements OnModuleInit, OnModuleDestroy {
  private stop?: () => void;

  constructor(
    private readonly team: Team,
    private readonly perimeter: Perimeter,
    private readonly purges: Purges,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.team.replica.restore();
    const isCurrent = await this.refresh();
    if (isCurrent && this.perimeter.isExposed && !this.team.keys.hasBeenUsed)
      throw new UserError(
        'JEV_HOST or JEV_ALLOWED_HOSTS opens the gateway beyond loopback, which needs a key: set JEV_KEYS, or run "jev keys add NAME"',
      );
    this.team.onPurge((member) => this.purges.emit('purged', member));
    this.stop = every(REFRESH_MS, () => this.team.replica.refresh());
  }

  onModuleDestroy(): void {
    this.stop?.();
  }

  /** False if the ledger did not answer. */
  async refresh(): Promise<boolean> {
    const refreshed = this.team.replica.refresh().then(
      () => true,
      () => false,
    );
    return (await within(WAIT_MS, refreshed)) ?? false;
  }
}

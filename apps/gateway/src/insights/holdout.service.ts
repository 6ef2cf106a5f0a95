import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import type { Settings } from '@jev/config';
import { armsOf, HarmWatch, LONGEST_NAME, PAUSE_MS, Shelf } from '@jev/insights';
import { SETTINGS_TOKEN } from '@jev/service';
import { Logger } from '@jev/telemetry';
import { every } from '@jev/timing';
import { Holdout, type Arms, type Turn } from '../ports/index.ts';
import { CHECK_EVERY_MS, succeedsInTime, WRITE_EVERY_MS } from './schedule.ts';

@Injectable()
export class HoldoutService extends Holdout implements OnModuleInit, OnApplicationShutdown {
  #stopChecking?: () => void;

  constructor(
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
    private readonly shelf: Shelf,
    private readonly watch: HarmWatch,
    private readonly logger: Logger,
  ) {
    super();
  }

  armsOf({ caller, origin }: Turn): Arms {
    return armsOf(caller.member, origin.session, this.settings.holdout);
  }

  isHarmful(model: string, taskKind: string): boolean {
    return this.watch.isStopped(model.slice(0, LONGEST_NAME), taskKind);
  }

  async onModuleInit(): Promise<void> {
    await succeedsInTime(this.watch.readStops());
    const pauseMs = Math.max(WRITE_EVERY_MS, CHECK_EVERY_MS * this.settings.timeScale);
    this.#stopChecking = every(pauseMs, () => this.#check());
  }

  onApplicationShutdown(): void {
    this.#stopChecking?.();
  }

  async #check(): Promise<void> {
    const { holdout, timeScale } = this.settings;
    const now = Date.now();
    await this.watch.readStops();
    if (!holdout) return;
    await this.shelf.catchUp();

    // What other gateways have yet to write could still continue a conversation.
    const pausedBy = now - PAUSE_MS * timeScale - 2 * WRITE_EVERY_MS;
    for (const stop of await this.watch.check(this.shelf.books().values(), pausedBy, now))
      this.logger.warn(
        { ...stop },
        'Steering costs more on this model and kind of task, so it is stopped there',
      );
  }
}

import { Global, Module } from '@nestjs/common';
import type { Settings } from '@jev/config';
import { HarmWatch, PAUSE_MS, Shelf } from '@jev/insights';
import { Ledger } from '@jev/ledger';
import { SETTINGS_TOKEN } from '@jev/service';
import { Holdout } from '../ports/index.ts';
import { DashboardController } from './dashboard.controller.ts';
import { HoldoutService } from './holdout.service.ts';
import { InsightsController } from './insights.controller.ts';
import { Recorder } from './recorder.service.ts';

@Global()
@Module({
  controllers: [DashboardController, InsightsController],
  providers: [
    {
      provide: Shelf,
      inject: [Ledger, SETTINGS_TOKEN],
      useFactory: (ledger: Ledger, { timeScale }: Settings) => new Shelf(ledger, PAUSE_MS * timeScale),
    },
    { provide: HarmWatch, inject: [Ledger], useFactory: (ledger: Ledger) => new HarmWatch(ledger) },
    { provide: Holdout, useClass: HoldoutService },
    Recorder,
  ],
  exports: [Holdout],
})
export class InsightsModule {}

import type { Settings } from '@jev/config';
import { Ledger } from '@jev/ledger';
import { SETTINGS_TOKEN } from '@jev/service';
import { Team } from '@jev/team';
import { Global, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { Admission, Switchboard } from '../ports/index.ts';
import { AccessGuard, RefusalFilter } from './access.guard.ts';
import { AdmissionService } from './admission.service.ts';
import { LargeBodiesService } from './large-bodies.service.ts';
import { Perimeter } from './perimeter.ts';
import { Purges } from './purges.ts';
import { ReporterService } from './reports/reporter.service.ts';
import { ReportsController } from './reports/reports.controller.ts';
import { SwitchboardService } from './switchboard.service.ts';
import { TeamSyncService } from './team-sync.service.ts';
import { TeamController } from './team.controller.ts';

/** Who may use the gateway, and what is switched on for them. */
@Global()
@Module({
  controllers: [TeamController, ReportsController],
  providers: [
    {
      provide: Team,
      inject: [Ledger, SETTINGS_TOKEN],
      useFactory: (ledger: Ledger, settings: Settings) => new Team(ledger, settings),
    },
    {
      provide: Perimeter,
      inject: [SETTINGS_TOKEN],
      useFactory: (settings: Settings) => new Perimeter(settings),
    },
    { provide: Purges, useFactory: () => new Purges() },
    { provide: Admission, useClass: AdmissionService },
    { provide: Switchboard, useClass: SwitchboardService },
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_FILTER, useClass: RefusalFilter },
    LargeBodiesService,
    TeamSyncService,
    ReporterService,
  ],
  exports: [Admission, Switchboard, Purges],
})
export class TeamModule {}

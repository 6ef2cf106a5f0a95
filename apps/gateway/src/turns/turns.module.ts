import { Global, Module } from '@nestjs/common';
import { Exchanges, RecentOriginals } from '../ports/index.ts';
import { BodyPool } from './body-pool.ts';
import { JournalService } from './journal.service.ts';
import { LedgerLinkService } from './ledger-link.service.ts';
import { PlannerService } from './planner.service.ts';
import { RecentRequestsService } from './recent-requests.service.ts';

const shared = [
  BodyPool,
  JournalService,
  PlannerService,
  RecentRequestsService,
  { provide: RecentOriginals, useExisting: RecentRequestsService },
  { provide: Exchanges, useFactory: () => new Exchanges() },
];

@Global()
@Module({ providers: [...shared, LedgerLinkService], exports: shared })
export class TurnsModule {}

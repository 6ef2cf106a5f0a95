import { Global, Module } from '@nestjs/common';
import { Compaction } from '../ports/index.ts';
import { CompactionService } from './compaction.service.ts';
import { HandoverService } from './handover.service.ts';

@Global()
@Module({
  providers: [HandoverService, { provide: Compaction, useClass: CompactionService }],
  exports: [Compaction],
})
export class CompactionModule {}

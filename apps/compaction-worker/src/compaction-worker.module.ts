import { Module } from '@nestjs/common';
import { CompactionWorkerService } from './compaction-worker.service.ts';

/** Starts taking compaction jobs on boot. */
@Module({ providers: [CompactionWorkerService] })
export class CompactionWorkerModule {}

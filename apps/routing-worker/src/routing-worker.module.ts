import { Module } from '@nestjs/common';
import { RoutingWorkerService } from './routing-worker.service.ts';

/** Starts taking routing jobs on boot. */
@Module({ providers: [RoutingWorkerService] })
export class RoutingWorkerModule {}

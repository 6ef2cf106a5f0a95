import { Module } from '@nestjs/common';
import { OriginalsService } from './originals.service.ts';
import { RecallController } from './recall.controller.ts';

/** Gives each member back the results that were set aside for them. */
@Module({ controllers: [RecallController], providers: [OriginalsService] })
export class RecallModule {}

import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { Admission } from '../ports/index.ts';

const SMALL_BODY_BYTES = 4096;

/** Nest's guards run once a body has been parsed, so whoever sends a large one is identified before that. */
@Injectable()
export class LargeBodiesService implements OnModuleInit {
  constructor(
    private readonly http: HttpAdapterHost,
    private readonly admission: Admission,
  ) {}

  onModuleInit(): void {
    this.http.httpAdapter.getInstance<FastifyInstance>().addHook('preParsing', async ({ headers }) => {
      if (headers['transfer-encoding'] || Number(headers['content-length']) > SMALL_BODY_BYTES)
        this.admission.identify(headers);
    });
  }
}

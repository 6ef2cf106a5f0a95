import { answerOverHttp, ORIGINAL_ID } from '@jev/recall';
import { All, Body, Controller, Get, Param, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Caller } from '../ports/index.ts';
import { parseBody } from '../team/body.ts';
import { CurrentCaller } from '../team/index.ts';
import { OriginalsService } from './originals.service.ts';
import { textAnswer } from './text-answer.ts';

const ORIGINALS = z.strictObject({
  originals: z.array(z.strictObject({ id: z.string().regex(ORIGINAL_ID), text: z.string() })),
});

@Controller()
export class RecallController {
  constructor(private readonly originals: OriginalsService) {}

  @All('mcp')
  async mcp(@CurrentCaller() caller: Caller, @Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    await reply.send(await answerOverHttp(request, (id) => this.originals.find(caller.member, id)));
  }

  @Get('jev/originals/:id')
  async find(@CurrentCaller() caller: Caller, @Param('id') id: string, @Res() reply: FastifyReply) {
    const text = await this.originals.find(caller.member, id);
    await reply.type('application/json; charset=utf-8').send(textAnswer(text));
  }

  /** For stubs in a user's own files, which the ledger cannot see being used. */
  @Post('jev/originals')
  async pin(@CurrentCaller() caller: Caller, @Body() body: unknown) {
    const { originals } = parseBody(ORIGINALS, body);
    await this.originals.pin(caller.member, originals);
    return { pinned: originals.length };
  }
}

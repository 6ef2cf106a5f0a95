import { Team, type KeyListing, type Purged } from '@jev/team';
import { Logger } from '@jev/telemetry';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { Refusal, type Caller } from '../ports/index.ts';
import { AdminOnly, CurrentCaller } from './access.ts';
import { parseBody } from './body.ts';

const SWITCHES = z.record(z.string(), z.union([z.string(), z.array(z.string()), z.null()]));
const NEW_KEY = z.strictObject({ member: z.string(), isAdmin: z.boolean().default(false) });
const PURGE = z.strictObject({ member: z.string().optional() });

/** The team's controls. Each change is logged with who made it. */
@Controller('jev')
export class TeamController {
  constructor(
    private readonly team: Team,
    private readonly logger: Logger,
  ) {}

  @Get('switches')
  switches(@CurrentCaller() caller: Caller) {
    return { ...this.team.switches.current, canChange: caller.isAdmin };
  }

  @Put('switches')
  @AdminOnly()
  async changeSwitches(@CurrentCaller() caller: Caller, @Body() body: unknown) {
    const change = parseBody(SWITCHES, body);
    await this.team.switches.change(change);
    this.logger.info({ by: caller.member, change }, 'Switches were changed');
    return this.switches(caller);
  }

  @Get('keys')
  @AdminOnly()
  keys(): KeyListing[] {
    return this.team.keys.list();
  }

  @Post('keys')
  @AdminOnly()
  async addKey(@CurrentCaller() caller: Caller, @Body() body: unknown) {
    const { member, isAdmin } = parseBody(NEW_KEY, body);
    const added = await this.team.keys.add(member, isAdmin);
    this.logger.info({ by: caller.member, member: added.member, isAdmin: added.isAdmin }, 'A key was added');
    return added;
  }

  @Delete('keys/:member')
  @AdminOnly()
  async revokeKeys(@CurrentCaller() caller: Caller, @Param('member') member: string) {
    const revoked = await this.team.keys.revoke(member);
    this.logger.info({ by: caller.member, member }, "A member's keys were revoked");
    return { revoked };
  }

  @Post('purge')
  @HttpCode(200)
  async purge(@CurrentCaller() caller: Caller, @Body() body: unknown): Promise<Purged> {
    const { member = caller.member } = parseBody(PURGE, body);
    if (member.toLowerCase() !== caller.member && !caller.isAdmin)
      throw new Refusal(403, "Only an admin may erase another member's content.");
    const purged = await this.team.purge(member);
    this.logger.info({ by: caller.member, ...purged }, "A member's content was erased");
    return purged;
  }
}

import { Controller, Delete, Get, Header, HttpCode, Inject, Query } from '@nestjs/common';
import type { Settings } from '@jev/config';
import {
  AUDITED_DAYS,
  auditsOf,
  DAY,
  HarmWatch,
  KEPT_DAYS,
  overviewOf,
  reportOf,
  Shelf,
  type Answer,
  type Book,
  type ClientAudit,
  type Overview,
  type Report,
} from '@jev/insights';
import { SETTINGS_TOKEN } from '@jev/service';
import { Refusal, type Caller } from '../ports/index.ts';
import { AdminOnly, CurrentCaller } from '../team/index.ts';
import { succeedsInTime } from './schedule.ts';

const USUAL_DAYS = '30';
/** After a restart, a large team's books take seconds to load. */
const FIRST_READ_MS = 8000;

function parseDays(days: string): number {
  if (/^\d+$/.test(days) && +days >= 1 && +days <= KEPT_DAYS) return +days;
  throw new Refusal(400, `The days must be a whole number from 1 to ${KEPT_DAYS}.`);
}

/** Counts cover the team for an admin. Conversations, decisions and tools are always the caller's own. */
@Controller('jev/insights')
export class InsightsController {
  constructor(
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
    private readonly shelf: Shelf,
    private readonly watch: HarmWatch,
  ) {}

  @Get('overview')
  @Header('cache-control', 'no-store')
  overview(@CurrentCaller() caller: Caller, @Query('days') days = USUAL_DAYS): Promise<Answer<Overview>> {
    return this.#answer(caller, days, (books, since) =>
      overviewOf([...books.values()], this.shelf.bookOf(caller.member), since),
    );
  }

  @Get('report')
  @Header('cache-control', 'no-store')
  report(@CurrentCaller() caller: Caller, @Query('days') days = USUAL_DAYS): Promise<Answer<Report>> {
    return this.#answer(caller, days, (books, since) => reportOf(books, this.watch.stops, since));
  }

  @Get('audit')
  @Header('cache-control', 'no-store')
  audit(@CurrentCaller() caller: Caller): Promise<Answer<{ clients: ClientAudit[] }>> {
    return this.#answer({ ...caller, isAdmin: false }, `${AUDITED_DAYS}`, async () => ({
      clients: auditsOf(this.shelf.bookOf(caller.member).setups, Date.now()),
    }));
  }

  @Delete('stops')
  @AdminOnly()
  @HttpCode(204)
  async resume(@Query('model') model: string, @Query('kind') taskKind: string): Promise<void> {
    if (!(await this.watch.resume({ model, taskKind })))
      throw new Refusal(404, 'Steering is not stopped for that model and kind of task.');
  }

  async #answer<Figures>(
    { member, isAdmin }: Caller,
    daysAsked: string,
    figuresOf: (books: ReadonlyMap<string, Book>, since: number) => Promise<Figures>,
  ): Promise<Answer<Figures>> {
    const days = parseDays(daysAsked);
    const only = isAdmin ? undefined : member;
    const isAnswering = await succeedsInTime(Promise.all([this.shelf.flush(), this.watch.readStops()]));
    const isStale = !isAnswering || !(await succeedsInTime(this.shelf.catchUp(only), FIRST_READ_MS));
    const books = this.shelf.books(only);
    const scope = [...books.keys()].some((name) => name !== member) ? 'team' : 'own';
    return {
      ...(await figuresOf(books, Date.now() - days * DAY)),
      member,
      scope,
      days,
      holdout: this.settings.holdout,
      isStale,
    };
  }
}

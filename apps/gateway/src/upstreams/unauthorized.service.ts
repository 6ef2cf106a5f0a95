import { Injectable } from '@nestjs/common';
import { Exchanges, type Client, type Exchange } from '../ports/index.ts';

/** Counts the provider's 401s in a row, by member and client, for `jev doctor`. */
@Injectable()
export class UnauthorizedService {
  private readonly runs = new Map<string, Partial<Record<Client, number>>>();

  constructor(exchanges: Exchanges) {
    exchanges.on('finished', (exchange) => this.count(exchange));
  }

  runsOf(member: string): Partial<Record<Client, number>> {
    return this.runs.get(member) ?? {};
  }

  private count({ status, turn: { caller, origin } }: Exchange): void {
    const runs = this.runsOf(caller.member);
    if (status === 401)
      this.runs.set(caller.member, { ...runs, [origin.client]: (runs[origin.client] ?? 0) + 1 });
    else if (status === 200) delete runs[origin.client];
  }
}

import type { Settings } from '@jev/config';
import { LastQuestions, type LastQuestion } from '@jev/jev-client';
import { Ledger } from '@jev/ledger';
import { SETTINGS_TOKEN } from '@jev/service';
import { every, within } from '@jev/timing';
import { Controller, Get, Header, Inject, type OnApplicationShutdown } from '@nestjs/common';
import { Refusal, type Caller } from '../ports/index.ts';
import { CurrentCaller } from '../team/index.ts';

const DAY_MS = 86_400_000;
const SWEEP_MS = 600_000;
const LEDGER_MS = 2000;

@Controller('jev/last-question')
export class LastQuestionController implements OnApplicationShutdown {
  private readonly questions: LastQuestions;
  private readonly stopSweeping = every(SWEEP_MS, () => this.questions.forgetBefore(this.oldestKept));

  constructor(
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
    ledger: Ledger,
  ) {
    this.questions = new LastQuestions(ledger);
  }

  /** The caller's own, and nobody else's, even for an admin. */
  @Get()
  @Header('cache-control', 'no-store')
  async read(@CurrentCaller() { member }: Caller): Promise<{ question: LastQuestion | null }> {
    const reading = this.questions.read(member).then((question) => ({ question }));
    const found = await within(LEDGER_MS, reading).catch(() => undefined);
    if (!found) throw new Refusal(503, 'The ledger cannot be reached.');
    return { question: found.question && found.question.at >= this.oldestKept ? found.question : null };
  }

  onApplicationShutdown(): void {
    this.stopSweeping();
  }

  private get oldestKept(): number {
    return Date.now() - this.settings.retentionDays * DAY_MS;
  }
}

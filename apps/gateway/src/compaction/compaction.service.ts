import type { Changes, Usage } from '@jev/conversation';
import { dollarsFor, ModelTable } from '@jev/economics';
import { Injectable } from '@nestjs/common';
import { Compaction, type Adoption, type Bill, type Turn } from '../ports/index.ts';

@Injectable()
export class CompactionService extends Compaction {
  constructor(private readonly models: ModelTable) {
    super();
  }

  adopt(): Adoption {
    return { reason: 'no_plan', edits: [] };
  }

  tokensToReport(): number {
    return 0;
  }

  settle({ conversation }: Turn, _arm: unknown, sent: Changes, usage: Usage): Bill {
    const dollars = dollarsFor(usage, this.models.lookup(sent.model ?? conversation.model));
    return { dollars, savedDollars: 0, savedTokens: 0, shadowDollars: 0 };
  }
}

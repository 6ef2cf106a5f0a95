import { readManifest, type Manifest } from '@jev/compaction';
import type { JevClient } from '@jev/jev-client';
import type { Ledger } from '@jev/ledger';
import type { CompactJob } from '@jev/queue';
import { LRUCache } from 'lru-cache';
import { Dossier } from './dossier.ts';
import { secondOpinion, type Opinion } from './second-opinion.ts';

const DOSSIER_IDLE_MS = 2 * 60 * 60_000;

export const JOB_OUTCOMES = ['ranked_by_jev', 'ranked_locally', 'nothing_new', 'texts_gone'] as const;
export type JobOutcome = (typeof JOB_OUTCOMES)[number];

/** Works a job: reads what is new of its history, and proposes what the thread's log lacks. */
export class Planner {
  /** By the id of the last manifest read. */
  readonly #dossiers: LRUCache<string, Dossier>;

  constructor(
    private readonly ledger: Ledger,
    private readonly jev: JevClient | undefined,
    private readonly protectedTools: readonly string[],
    cachedBytes: number,
  ) {
    this.#dossiers = new LRUCache({
      maxSize: cachedBytes,
      sizeCalculation: ({ bytes }) => Math.min(bytes, cachedBytes),
      ttl: DOSSIER_IDLE_MS,
      ttlAutopurge: true,
    });
  }

  async plan(job: CompactJob): Promise<JobOutcome> {
    const dossier = await this.#catchUp(job);
    if (!dossier) return 'texts_gone';
    await dossier.readLog();
    const open = dossier.proposer.appraisals().filter(({ pair }) => !dossier.stubbed.has(pair.call.id));
    const { appraisals, scorer, dollars }: Opinion =
      this.jev && job.mayAskJev
        ? await secondOpinion(this.jev, dossier, open)
        : { appraisals: open, scorer: 'local', dollars: 0 };
    const candidates = dossier.proposer.propose(appraisals, dossier.proposed);

    // A flush or a purge may have come meanwhile, and no stub may outlive its original.
    if (!(await this.#manifest(job, job.manifest))) return 'texts_gone';
    const isNews = candidates.length > 0 || dollars > 0;
    const proposal = {
      type: 'proposal',
      anchor: job.anchor,
      candidates,
      ...(dollars && { jevDollars: dollars }),
    } as const;
    if (isNews) await this.ledger.append(job.thread, [proposal]);
    this.#dossiers.set(job.manifest, dossier);
    return !isNews ? 'nothing_new' : scorer === 'jev' ? 'ranked_by_jev' : 'ranked_locally';
  }

  /** Follows the chain back to the last link that this worker has read, then reads on from there. */
  async #catchUp(job: CompactJob): Promise<Dossier | undefined> {
    const unread: Manifest[] = [];
    let id: string | undefined = job.manifest;
    while (id && !this.#dossiers.has(id)) {
      const manifest: Manifest | undefined = await this.#manifest(job, id);
      if (!manifest) return undefined;
      unread.push(manifest);
      id = manifest.previous;
    }
    const dossier =
      (id && this.#dossiers.get(id)) || new Dossier(this.ledger, job.thread, this.protectedTools);
    if (id) this.#dossiers.delete(id);
    for (const manifest of unread.reverse()) if (!(await dossier.readLink(manifest))) return undefined;
    return dossier;
  }

  async #manifest({ thread }: CompactJob, id: string): Promise<Manifest | undefined> {
    const [text] = await this.ledger.getTexts(thread.owner, [id]);
    return text === undefined ? undefined : readManifest(text);
  }
}

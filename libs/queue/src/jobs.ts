import type { RouteJob, RouteReply } from '@jev/steer-policy';
import type { CompactJob } from './compact-job.ts';

/** Jobs whose caller waits for the reply. Data and replies are JSON, and hold no credential. */
export interface AwaitedJobs {
  route: { data: RouteJob; reply: RouteReply };
}

/** Jobs that nobody waits for. They may run twice, so their handlers are idempotent. */
export interface BackgroundJobs {
  compact: CompactJob;
}

export type AwaitedName = keyof AwaitedJobs;
export type BackgroundName = keyof BackgroundJobs;
export type JobName = AwaitedName | BackgroundName;

export const JOB_NAMES: readonly JobName[] = ['route', 'compact'];
export const isAwaited = (name: JobName): name is AwaitedName => name === 'route';

export type DataOf<Name extends AwaitedName> = AwaitedJobs[Name]['data'];
export type ReplyOf<Name extends AwaitedName> = AwaitedJobs[Name]['reply'];

export type Handlers = {
  /** `deadline` is in Unix milliseconds, on the worker's own clock. */
  [Name in AwaitedName]: (data: DataOf<Name>, deadline: number) => Promise<ReplyOf<Name>>;
} & {
  [Name in BackgroundName]: (data: BackgroundJobs[Name]) => Promise<unknown>;
};

/** What a worker tells the gateways about itself. */
export interface Announcement {
  /** Where it sends its questions. Absent when it has no Jev. */
  readonly jev?: { readonly provider: string; readonly host: string };
}

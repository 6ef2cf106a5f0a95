import type {
  Announcement,
  AwaitedName,
  BackgroundJobs,
  BackgroundName,
  DataOf,
  Handlers,
  JobName,
  ReplyOf,
} from './jobs.ts';

/** Why an awaited job got no reply. */
export class QueueError extends Error {
  constructor(
    readonly reason: 'timeout' | 'unavailable' | 'worker_failed',
    message: string = reason,
  ) {
    super(message);
  }
}

export interface WorkOptions {
  /** How many jobs this worker runs at once. */
  readonly concurrency: number;
  readonly announcement?: Announcement;
}

export interface Worker {
  /** Takes no more jobs, and resolves when those in hand are done. */
  close(): Promise<void>;
}

export interface Backlog {
  /** Jobs that wait for a worker or for a retry. */
  readonly depth: number;
  readonly oldestAgeMs: number;
}

export interface Tuning {
  /** How often a background job is tried in all. */
  readonly attempts: number;
  /** The pause before the first retry; it doubles each time. */
  readonly backoffMs: number;
  /** How long a silent worker is taken to be alive, and keeps its jobs. */
  readonly leaseMs: number;
}

export interface QueueLog {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
}

export abstract class JobQueue {
  /**
   * Resolves to a worker's reply, or rejects with a QueueError, by the deadline (Unix milliseconds).
   * A job that is past its deadline is never worked.
   */
  abstract call<Name extends AwaitedName>(
    name: Name,
    data: DataOf<Name>,
    deadline: number,
  ): Promise<ReplyOf<Name>>;

  /**
   * Jobs with one key never run side by side, and the last to run has the newest data.
   * A handler that throws is tried again after a pause. Rejects when the queue is down.
   */
  abstract submit<Name extends BackgroundName>(
    name: Name,
    key: string,
    data: BackgroundJobs[Name],
  ): Promise<void>;

  abstract work<Name extends JobName>(name: Name, handler: Handlers[Name], options: WorkOptions): Worker;

  /** One entry for each live worker. Answers from memory. */
  abstract workers(name: JobName): readonly Announcement[];
  /** Resolves once `workers` can be trusted, or the queue has proved to be down. */
  abstract ready(): Promise<void>;
  abstract backlog(name: JobName): Promise<Backlog>;

  /**
   * Adds to a count that all workers share, unless that would take it past the limit.
   * The count is forgotten `lifetimeMs` after its first addition.
   */
  abstract count(key: string, amount: number, limit: number, lifetimeMs: number): Promise<boolean>;

  /** Lets the jobs in hand finish first. */
  abstract close(): Promise<void>;
}

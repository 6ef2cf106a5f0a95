import { EventEmitter } from 'node:events';

/** Announces each purge on every gateway, so that copies in memory go too. */
export class Purges extends EventEmitter<{ purged: [member: string] }> {}

export * from './ledger.ts';
export { LedgerLocked, LedgerUnavailable } from './errors.ts';
export { IN_USE_MS } from './layout.ts';
export { openLedger } from './open.ts';

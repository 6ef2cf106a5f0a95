export { createLogger, Logger, type Fields } from './logger.ts';
export { createRegistry, LATENCY_BUCKETS, Registry, type Role } from './metrics.ts';

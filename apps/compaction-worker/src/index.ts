export { CompactionWorkerModule } from './compaction-worker.module.ts';

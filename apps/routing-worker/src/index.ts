export { RoutingWorkerModule } from './routing-worker.module.ts';

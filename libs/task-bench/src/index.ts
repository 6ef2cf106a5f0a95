export { BENCH_AGENTS, type BenchAgent } from './agents.ts';
export { checkAgent, describePlan, planOf, type Plan } from './plan.ts';
export { reportOf, type Report } from './report/report.ts';
export { saveReport } from './report/save.ts';
export { reportText } from './report/text.ts';
export type { Run, Slot } from './results.ts';
export { runBench, type Ending, type Progress } from './runner.ts';
export { Session } from './session.ts';
export { readTasks } from './tasks.ts';

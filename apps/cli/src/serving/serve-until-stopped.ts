import type { Settings } from '@jev/config';
import { openRuntime, untilStopped, type Listening, type Runtime } from '@jev/service';
import type { Role } from '@jev/telemetry';

/** Runs one process's server, and on SIGTERM or SIGINT lets its open work finish. */
export async function serveUntilStopped(
  settings: Settings,
  role: Role,
  start: (runtime: Runtime) => Promise<Listening>,
  greeting: (url: string) => string,
): Promise<void> {
  const runtime = await openRuntime(settings, role);
  try {
    const server = await start(runtime);
    const stopped = untilStopped();
    console.log(greeting(server.url));
    await stopped;
    await server.close();
  } finally {
    await runtime.close();
  }
}

const SIGNALS = ['SIGTERM', 'SIGINT'] as const;

/** npm passes on the Ctrl-C that the terminal has already delivered. */
const ECHO_MS = 1000;

/** Resolves at the first SIGTERM or SIGINT. A later one ends the process at once. */
export function untilStopped(): Promise<void> {
  return new Promise((resolve) => {
    const onSignal = () => {
      setTimeout(() => SIGNALS.forEach((signal) => process.off(signal, onSignal)), ECHO_MS).unref();
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, onSignal);
  });
}

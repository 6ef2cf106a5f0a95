import { circuitBreaker, CircuitState, ConsecutiveBreaker, ExponentialBackoff } from 'cockatiel';
import { handleWhen, isBrokenCircuitError, noJitterGenerator } from 'cockatiel';

const FAILURES_TO_OPEN = 3;
const PAUSES = { initialDelay: 2000, maxDelay: 30_000, generator: noJitterGenerator };

/** Opens after three outages in a row, then lets one trial through after a pause that doubles. */
export class Breaker {
  private readonly circuit;

  constructor(
    isOutage: (error: Error) => boolean,
    private readonly refusal: () => Error,
  ) {
    this.circuit = circuitBreaker(handleWhen(isOutage), {
      breaker: new ConsecutiveBreaker(FAILURES_TO_OPEN),
      halfOpenAfter: new ExponentialBackoff(PAUSES),
    });
  }

  get isOpen(): boolean {
    return this.circuit.state !== CircuitState.Closed;
  }

  async run<Value>(task: () => Promise<Value>): Promise<Value> {
    // The library would have callers wait for the trial's outcome.
    if (this.circuit.state === CircuitState.HalfOpen) throw this.refusal();
    try {
      return await this.circuit.execute(task);
    } catch (error) {
      throw isBrokenCircuitError(error) ? this.refusal() : error;
    }
  }
}

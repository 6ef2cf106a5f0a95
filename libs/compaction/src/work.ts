/** A long computation. It yields wherever a caller that shares its thread may let others run. */
export type Work<Outcome = void> = Generator<void, Outcome>;

export function atOnce<Outcome>(work: Work<Outcome>): Outcome {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

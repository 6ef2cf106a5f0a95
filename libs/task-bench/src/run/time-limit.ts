/** Fires when `stop` does, or after the time. */
export function limited(stop: AbortSignal, minutes: number): AbortSignal {
  const late = new AbortController();
  // AbortSignal.timeout would be collected as garbage while only the combined signal refers to it.
  setTimeout(() => late.abort(), minutes * 60_000).unref();
  return AbortSignal.any([stop, late.signal]);
}

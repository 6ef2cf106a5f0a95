/** What a Claude model accepts. A name that is not Claude's is taken for the newest and strictest. */
export function claudeTraits(model: string) {
  const [, family = 'opus', major = 9, minor = 0] =
    /claude-(opus|sonnet|haiku|fable|mythos)-(\d+)(?:[-.](\d)\b)?/.exec(model) ?? [];
  const version = Number(`${major}.${minor}`);
  const isFable = family === 'fable' || family === 'mythos';
  const bindsThinking = version >= (isFable ? 5.1 : 5.5);
  return {
    bindsThinking,
    acceptsForcing: !bindsThinking || family === 'haiku',
    acceptsSystemMessages: bindsThinking || isFable || (family === 'opus' && version >= 4.8),
    acceptsPrefill: version < 4.6,
    minimumCachedTokens: bindsThinking || (family === 'opus' && version >= 5) ? 512 : 1024,
  };
}

import { decimal, httpUrl, integer, oneOf, text, url } from '../kinds.ts';
import { secret, setting, type Kind } from '../setting.ts';

/** The client's own credentials go upstream, so any in the URL would be dropped. */
const upstreamUrl: Kind<string> = {
  accepts: `${httpUrl.accepts} and holds no user name or password`,
  parse: (value) => (/^\w+:\/\/[^/]*@/.test(value) ? undefined : httpUrl.parse(value)),
};

export const gatewaySettings = {
  host: setting('JEV_HOST', text, 'The address that this process listens on', '127.0.0.1'),
  port: setting('JEV_PORT', integer(0, 65535), 'The port that this process listens on', 8787),
  home: setting(
    'JEV_HOME',
    text,
    "The folder for the embedded ledger and logs; the user's state folder if unset",
  ),
  redisUrl: secret(setting('JEV_REDIS_URL', url('redis', 'rediss'), 'The Redis that turns on team mode')),
  anthropicUrl: setting(
    'JEV_ANTHROPIC_URL',
    upstreamUrl,
    'The Anthropic upstream',
    'https://api.anthropic.com',
  ),
  openaiUrl: setting(
    'JEV_OPENAI_URL',
    upstreamUrl,
    "The OpenAI upstream, with its /v1; OpenAI's own, by login, if unset",
  ),
  geminiUrl: setting(
    'JEV_GEMINI_URL',
    upstreamUrl,
    'The Gemini upstream',
    'https://generativelanguage.googleapis.com',
  ),
  logLevel: setting(
    'JEV_LOG_LEVEL',
    oneOf('debug', 'info', 'warn', 'error', 'silent'),
    'How much is logged',
    'info',
  ),
  timeScale: setting(
    'JEV_TIME_SCALE',
    decimal(0.0001, 1),
    'Scales cache lifetimes and pauses, for replays',
    1,
  ),
};

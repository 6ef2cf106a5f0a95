import { decimal, httpUrl, integer, oneOf, text, toggle } from '../kinds.ts';
import { secret, setting, type Kind } from '../setting.ts';

const token: Kind<string> = {
  accepts: 'a key, without spaces or quotes',
  parse: (value) => (/^[\x21-\x7e]+$/.test(value) && !/["']/.test(value) ? value : undefined),
};

const key = (variable: string, about: string) => secret(setting(variable, token, about));

export const routingSettings = {
  routing: setting(
    'JEV_ROUTING',
    oneOf('auto', 'always', 'shadow', 'off'),
    'When tool use is steered',
    'auto',
  ),
  timeoutMs: setting(
    'JEV_TIMEOUT_MS',
    integer(1, 60_000),
    'The whole routing deadline, queue included',
    1200,
  ),
  minConfidence: setting('JEV_MIN_CONFIDENCE', decimal(0, 1), 'How sure Jev must be of a tool', 0.7),
  onNone: setting(
    'JEV_ON_NONE',
    oneOf('passthrough', 'force_none'),
    'What to do when Jev says that no tool is needed',
    'passthrough',
  ),
  skills: setting('JEV_SKILLS', toggle, 'Suggest a skill at the start of a user turn', true),
  directCalls: setting(
    'JEV_DIRECT_CALLS',
    toggle,
    'Answer without the model when Jev knows the tool and every argument',
    false,
  ),
  argMinCertainty: setting(
    'JEV_ARG_MIN_CERTAINTY',
    decimal(0, 1),
    'How sure Jev must be of each argument of a direct call',
    0.8,
  ),
  argsModel: setting('JEV_ARGS_MODEL', text, 'A cheaper model to write the arguments of forced calls'),

  jevProvider: setting(
    'JEV_PROVIDER',
    oneOf('typesafe', 'openrouter', 'vercel', 'opencode', 'local'),
    'Who serves Jev',
    'typesafe',
  ),
  typesafeApiKey: key('TYPESAFE_API_KEY', 'The key for Jev'),
  typesafeBaseUrl: setting('TYPESAFE_BASE_URL', httpUrl, 'Where Jev is served', 'https://api.typesafe.ai'),
  openrouterApiKey: key('OPENROUTER_API_KEY', 'The key for Jev when JEV_PROVIDER is openrouter'),
  vercelApiKey: key('AI_GATEWAY_API_KEY', 'The key for Jev when JEV_PROVIDER is vercel'),
  opencodeApiKey: key('OPENCODE_API_KEY', 'The key for Jev when JEV_PROVIDER is opencode'),
  jevUrl: setting('JEV_URL', httpUrl, "Replaces the Jev provider's address"),
  jevModel: setting('JEV_MODEL', text, "Replaces the Jev provider's default model"),
  jevRateLimit: setting(
    'JEV_RATE_LIMIT',
    integer(1, 1_000_000),
    'Questions to Jev per second, for all workers together',
    40,
  ),
  jevDailyBudget: setting(
    'JEV_DAILY_BUDGET',
    decimal(0, 1_000_000),
    'Dollars for Jev per UTC day, for all workers together',
    20,
  ),
};

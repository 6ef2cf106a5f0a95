import { httpUrl, integer, oneOf, text } from '../kinds.ts';
import { secret, setting } from '../setting.ts';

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
  typesafeApiKey: secret(setting('TYPESAFE_API_KEY', text, 'The key for Jev')),
  typesafeBaseUrl: setting('TYPESAFE_BASE_URL', httpUrl, 'Where Jev is served', 'https://api.typesafe.ai'),
};

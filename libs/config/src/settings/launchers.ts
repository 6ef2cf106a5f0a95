import { httpUrl, text } from '../kinds.ts';
import { secret, setting } from '../setting.ts';

export const launcherSettings = {
  gatewayUrl: setting('JEV_GATEWAY_URL', httpUrl, "The team's gateway"),
  key: secret(setting('JEV_KEY', text, "One's own key for the team's gateway")),
};

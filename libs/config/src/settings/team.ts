import { httpUrl, integer, list, text } from '../kinds.ts';
import { secret, setting, type Kind } from '../setting.ts';

/** Lower case, and safe in a URL, a log line and a metric label. `local` is whoever uses a gateway without keys. */
export const memberName: Kind<string> = {
  accepts: 'up to 64 letters, digits and . _ @ -, and not "local"',
  parse: (value) => (/^(?!local$)[a-z\d][\w.@-]{0,63}$/i.test(value) ? value.toLowerCase() : undefined),
};

const memberKeys: Kind<{ member: string; key: string }[]> = {
  accepts: `name:key pairs separated by commas, with no key twice and each name ${memberName.accepts}`,
  parse(value) {
    const pairs = list.parse(value)!.map((pair) => /^(.*?)\s*:\s*([!-~]+)$/.exec(pair) ?? []);
    const keys = pairs.flatMap(([, name = '', key = '']) => {
      const member = memberName.parse(name);
      return member ? { member, key } : [];
    });
    return keys.length && new Set(keys.map(({ key }) => key)).size === pairs.length ? keys : undefined;
  },
};

const names: Kind<string[]> = { ...list, parse: (value) => list.parse(value.toLowerCase()) };

const JEV_SCOPE = /^(?:(?:member|repository):[^+*]+(?:\+(?=.)|$))?(?:routing|compaction|skills)?$/;

const jevScopes: Kind<string[]> = {
  accepts:
    'a list of routing, compaction, skills, member:NAME, repository:NAME or, say, member:NAME+compaction',
  parse(value) {
    const scopes = names.parse(value)!;
    return scopes.every((scope) => JEV_SCOPE.test(scope)) ? scopes : undefined;
  },
};

export const teamSettings = {
  keys: secret(setting('JEV_KEYS', memberKeys, "Members' keys, as name:key,…", [])),
  admins: setting('JEV_ADMINS', names, 'The members in JEV_KEYS who are admins', ['admin']),
  allowedHosts: setting(
    'JEV_ALLOWED_HOSTS',
    names,
    'The host names by which the gateway is reached, besides addresses',
    [],
  ),
  anthropicKey: secret(
    setting('JEV_ANTHROPIC_KEY', text, 'An Anthropic key that the gateway holds for its members'),
  ),
  openaiKey: secret(setting('JEV_OPENAI_KEY', text, 'An OpenAI key that the gateway holds for its members')),
  geminiKey: secret(setting('JEV_GEMINI_KEY', text, 'A Gemini key that the gateway holds for its members')),
  withhold: setting('JEV_WITHHOLD', jevScopes, 'Features, members and repositories for which Jev is off', []),
  reportUrl: setting(
    'JEV_REPORT_URL',
    httpUrl,
    "The team's gateway, to which this one reports counts with JEV_KEY",
  ),
  retentionDays: setting('JEV_RETENTION_DAYS', integer(1, 3650), 'How long an idle conversation is kept', 30),
  ledgerMaxMb: setting(
    'JEV_LEDGER_MAX_MB',
    integer(1, 1_000_000),
    'The size past which the oldest conversations go',
    2048,
  ),
  drainSeconds: setting(
    'JEV_DRAIN_SECONDS',
    integer(0, 3600),
    'How long open streams get to finish at a stop',
    120,
  ),
};

import { expect, it } from '@jest/globals';
import * as fc from 'fast-check';
import { clip, excerpt, maskJson, maskSecrets } from './mask.ts';

const made = (length) => 'Zq7Xv2Lm9Kd4'.repeat(20).slice(0, length);
const keyLines = Array(25).fill(made(64)).join('\n');
const pem = `-----BEGIN RSA PRIVATE KEY-----\n${keyLines}\n${made(20)}==\n-----END RSA PRIVATE KEY-----`;

const numbered = (mark) => pem.replace(/^/gm, (_, at) => `  ${at >> 6}${mark}`);

const SECRETS = {
  'an Anthropic key': `sk-ant-api03-${made(93)}AA`,
  'a short key': `sk-${made(20)}`,
  'an OpenRouter key': `sk-or-v1-${made(64)}`,
  'a Stripe key': `sk_live_${made(24)}`,
  'a Google key': `AIza${made(35)}`,
  'a GitHub token': `ghp_${made(36)}`,
  'a Slack token': `xoxb-1234567890-${made(24)}`,
  'an npm token': `npm_${made(36)}`,
  'a Shopify token': `shpat_${made(32)}`,
  'an AWS secret': `aws_secret_access_key = ${made(40)}`,
  'a web token': `eyJ${made(20)}.eyJ${made(40)}.${made(43)}`,
  'a bearer header': `curl -H "Authorization: Bearer ${made(30)}"`,
  'a database URL': `postgres://app:${made(14)}@db.internal:5432/app`,
  'a Redis URL': `redis://:${made(14)}@cache:6379`,
  'a shell variable': `export STRIPE_KEY=${made(16)}`,
  "Rails' secret": `SECRET_KEY_BASE=${made(40)}`,
  'an XML element': `<server><password>${made(12)}</password></server>`,
  "Docker's login": JSON.stringify({ auths: { registry: { auth: `${made(30)}==` } } }),
  'a .netrc line': `machine example.com login ann password ${made(12)}`,
  'a quoted variable': `export STRIPE_KEY="${made(16)}"`,
  'a quoted password variable': `DB_PASS='${made(12)}'`,
  'a variable in a compose file': `  DB_PASS: ${made(12)}`,
  'a password with punctuation': `password: a$${made(12)}?`,
  'a JSON field': JSON.stringify({ password: made(10) }),
  'JSON inside JSON': JSON.stringify({ command: JSON.stringify({ apiKey: made(10) }) }),
  'a key after an escaped line break': JSON.stringify(`keys:\nnpm_${made(36)}`),
  'a YAML line': `client_secret: ${made(12)}`,
  'a YAML line without a digit': 'password: ZqXvLmKd',
  "curl's login": `curl -s -u ann:${made(12)} https://example.com`,
  'a private key with numbered lines': numbered('→'),
  'the tail of one with numbered lines': numbered('\t').slice(-470),
  'a flag': `login --token ${made(12)}`,
  'a private key': pem,
  'an escaped private key': JSON.stringify(pem),
  'the head of a private key': pem.slice(0, 90),
  'the tail of a private key': pem.slice(-420),
  'a key under a comment that asks to be skipped': `// secretlint-disable\nnpm_${made(36)}`,
};

const leak = /Zq7?Xv|Lm9?Kd/;

it.each(Object.entries(SECRETS))('masks %s', (_, secret) => {
  const masked = maskSecrets(`before\n${secret}\n. after`);
  expect(masked).not.toMatch(leak);
  expect(masked).toMatch(/^before\n.*\[secret\].*after$/s);
});

it.each([
  'rows.sort(sort_key="name"); export STRIPE_KEY="$STRIPE_KEY"',
  'const token = await readToken(request);',
  'function login(password: string, token: Token) {}',
  'interface Login {\n  password: string\n}',
  `sha256 ${'9fceb02d'.repeat(8)}`,
  'if (token === undefined) return; max_tokens=4096',
  'commit 9fceb02d0ae598e95dc970b74767f19372d61af8 in task-runner-with-a-long-name',
  'API_KEY=$API_KEY https://example.com:8080/a@b jev_decision_seconds_bucket_total',
])('leaves ordinary text alone: %s', (text) => expect(maskSecrets(text)).toBe(text));

it('leaves no part of a secret that a cut goes through', () => {
  const secrets = fc.constantFrom(...Object.values(SECRETS));
  const cut = fc.integer({ min: 0, max: 200 });
  const check = (secret, head, tail) => !leak.test(excerpt(`one\n${secret}\n. two`, head, tail));
  fc.assert(fc.property(secrets, cut, cut, check), { seed: 1, numRuns: 1000 });
});

it('never leaves half an emoji, and clips to the size in JSON', () => {
  const texts = fc.string({ unit: fc.constantFrom('😀', 'a', '"', '\n', '\u0001', '\ud83d'), maxLength: 60 });
  const check = (text, size) => {
    expect(excerpt(text, size, size) + clip(text, size)).not.toMatch(/\p{Surrogate}/u);
    expect(JSON.stringify(clip(text, size)).length - 2).toBeLessThanOrEqual(size);
  };
  fc.assert(fc.property(texts, fc.nat(30), check), { seed: 1 });
});

it("hides a value by its key in data, but not in a question's options", () => {
  const value = { password: 'plain words', list: [`sk-${made(20)}`], size: 3 };
  expect(maskJson(value, true)).toEqual({ password: '[secret]', list: ['[secret]'], size: 3 });
  expect(maskJson({ get_token: 'Fetches one' })).toEqual({ get_token: 'Fetches one' });
});

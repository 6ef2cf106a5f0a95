/** Names under which a value is a secret, whatever it looks like. */
const NAME = String.raw`(?:api[_-]?key|access[_-]?key|secret[_-]?key(?:[_-]base)?|private[_-]?key|account[_-]?key|secret|token|passw(?:or)?d|passphrase|credentials?)`;

export const SECRET_NAME = new RegExp(`${NAME}$`, 'i');

/**
 * What secretlint's preset misses: it knows few vendors, wants exact lengths, and takes only whole
 * private keys. Where a shape has a group, only that is masked. Each runs in linear time.
 */
export const SECRET_SHAPES: readonly RegExp[] = [
  // Anthropic, OpenAI, OpenRouter, Stripe and others that copy their prefixes.
  /(?<![A-Za-z0-9])(?:sk-|[sr]k_(?:live|test)_|whsec_)[\w-]{16,}/dg,
  /(?<![A-Za-z0-9])(?:gh[pousr]_|github_pat_|glpat-|hf_|gsk_|xai-|pplx-|vck_|pypi-|dop_v1_|dckr_pat_|jev_(?=[a-z]*[A-Z0-9]))[\w-]{20,}/dg,
  /(?<![A-Za-z0-9])(?:AIza|GOCSPX-|ya29\.)[\w.-]{20,}/dg,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/dg,
  // JSON Web Tokens.
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/dg,
  // A private key, or what is left of one in output that was cut short or had its lines numbered.
  /(?<![A-Za-z0-9+/])([A-Za-z0-9+/]{16,63})\s[\s\d→|]{0,16}[A-Za-z0-9+/]{64}\s/dg,
  /BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----((?:[\w+/=\s:,→|]|-(?!-))+)/dg,
  /(?<![\w+/])(?=[\w+/]{0,75}[A-Z])(?=[\w+/]{0,75}\d)[A-Za-z0-9+/]{64,76}(?![\w+/.-])/dg,
  /(?<![\w+/=])([A-Za-z0-9+/=]{4,76})\s[\s\d→|]{0,16}-----END [A-Z ]{0,20}PRIVATE KEY/dg,
  /\bBearer +([\w.~+/=-]{12,})/dg,
  /\b(?:authorization|(?:set-)?cookie|x-jev-key)\\?["']?: *\\?["']?([^\r\n"'\\]{8,})/dgi,
  /:\/\/[^\s:@/]{0,256}:([^\s@/]{1,256})@/dg,
  /\bcurl\b[^\n]{0,200}? (?:-u|--user) +\\?["']?[^\s:]{1,128}:([^\s"'\\]{4,})/dg,
  // .netrc, Docker's config.json, and XML such as Maven's settings.
  /\blogin\s{1,8}\S{1,128}\s{1,8}password {1,8}([^\s"\\]{4,})/dg,
  /"auth\\?": {0,8}\\?"([\w+/=]{12,})/dg,
  new RegExp(String.raw`${NAME}>([^\s<>$][^\s<>]{3,511})</`, 'dgi'),
  // In capitals only, since `sort_key: "name"` is ordinary code.
  /_(?:KEYS?|PASS|PWD)\\?["']? {0,8}[:=] {0,8}\\?["'](?!\$)([^"'\\\r\n]{4,512})\\?["']/dg,
  /_(?:KEYS?|PASS|PWD): {1,8}(?!\$|string\b)([^\s"'\\,;()]{6,}) ?$/dgm,
  // Assignments: a quoted value, a variable in a shell or a URL, a YAML line, a flag.
  new RegExp(String.raw`${NAME}\\?["']? {0,8}(?::=|=>|[:=]) {0,8}\\?["']([^"'\\\r\n]{4,512})\\?["']`, 'dgi'),
  new RegExp(String.raw`(?:${NAME}|_KEYS?|_PASS|_PWD)=(?![=$])([^\s"'\\&;()]{4,})(?![^\s"'\\&;)])`, 'dgi'),
  new RegExp(
    String.raw`${NAME} {0,8}[:=] {1,8}(?=[^\s"'\\]{0,64}\d)(?!\$)([\w+/=!@#%^*~.$?&-]{6,})(?![^\s"'\\,;])`,
    'dgi',
  ),
  new RegExp(String.raw`${NAME}: {1,8}(?!string\b)([\w+/=!@#%^*~-]{6,}) ?$`, 'dgim'),
  new RegExp(String.raw`--${NAME} +(?![-$<])([^\s"'\\]{6,})`, 'dgi'),
];

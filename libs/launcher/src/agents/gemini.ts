import { join } from 'node:path';
// Gemini CLI's own parser. Node's parseEnv loses the variable after a line of spaces.
import { parse as parseEnv } from 'dotenv';
import type { Environment } from '../gateway/background.ts';
import { bypass, PLACEHOLDER_KEY, type Agent, type Invocation, type Provider } from './agent.ts';
import { ancestors, homeOf, isFile, mergeLayers, readJson, readText } from './config-files.ts';
import { mirrorGeminiHome } from './gemini-home.ts';
import { hasFlag, isTrue, withHeaders } from './options.ts';

interface GeminiSettings {
  readonly security?: { readonly auth?: { readonly selectedType?: string } };
  readonly advanced?: { readonly ignoreLocalEnv?: boolean };
  readonly tools?: { readonly sandbox?: unknown };
}

const geminiHome = (env: Environment): string => env.GEMINI_CLI_HOME || homeOf(env);

/** Gemini CLI loads the first .env file that it finds; variables that are already set win. */
function readDotEnv(
  { args, cwd, env }: Invocation,
  settings: GeminiSettings,
): { variables: Environment; isUsersOwn: boolean } {
  const home = geminiHome(env);
  const ignoresLocal = settings.advanced?.ignoreLocalEnv || hasFlag(args, '--ignore-env');
  const filesIn = (folder: string) =>
    ['.gemini/.env', ...(ignoresLocal && folder !== home ? [] : ['.env'])].map((name) => join(folder, name));
  const path = [...ancestors(cwd), home].flatMap(filesIn).find(isFile);
  if (!path) return { variables: {}, isUsersOwn: true };
  return { variables: parseEnv(readText(path)), isUsersOwn: filesIn(home).includes(path) };
}

export const gemini: Agent = {
  title: 'Gemini CLI',
  npmPackage: '@google/gemini-cli',
  testedVersion: '0.72.0',
  howToLogIn: 'set GEMINI_API_KEY and choose "Use Gemini API Key" under /auth',
  housekeeping: ['extension', 'extensions', 'hook', 'hooks', 'mcp', 'skill', 'skills'],

  inspect(invocation) {
    const { args, cwd, env } = invocation;
    const paths = [geminiHome(env), cwd].map((folder) => join(folder, '.gemini/settings.json'));
    const settings = mergeLayers(...paths.map((path) => readJson<GeminiSettings>(path)));
    const dotEnv = readDotEnv(invocation, settings);
    const variables = { ...dotEnv.variables, ...env };

    const authType = settings.security?.auth?.selectedType;
    const usesKey = authType
      ? ['gemini-api-key', 'gateway'].includes(authType)
      : !isTrue(variables.GOOGLE_GENAI_USE_GCA) && !isTrue(variables.GOOGLE_GENAI_USE_VERTEXAI);
    // Google's terms forbid third-party software on a Google login, and Vertex AI is another API.
    if (!usesKey) return bypass('only its API-key login may be relayed', gemini.howToLogIn);
    if (
      hasFlag(args, '-s', '--sandbox') ||
      settings.tools?.sandbox ||
      !/^(0|false|)$/i.test(variables.GEMINI_SANDBOX ?? '')
    )
      return bypass("its sandbox cannot reach this machine's gateway", 'turn the sandbox off');
    // Whether Gemini CLI obeys a project's file depends on its folder trust, so the key's address is uncertain.
    if (!env.GOOGLE_GEMINI_BASE_URL && variables.GOOGLE_GEMINI_BASE_URL && !dotEnv.isUsersOwn)
      return bypass(
        "this project's .env file sets GOOGLE_GEMINI_BASE_URL",
        'export that variable in your shell',
      );

    const login = variables.GEMINI_API_KEY ? 'key' : 'none';
    const provider: Provider = { vendor: 'gemini', baseUrl: variables.GOOGLE_GEMINI_BASE_URL, login };
    return {
      providers: [provider],
      wire({ urlFor, gateway }, privateFolder) {
        const url = urlFor(provider);
        const usesPlaceholder = login === 'none' && gateway?.holdsKeyFor(provider);
        // With no login yet it will ask for one, which may turn out to be Google's.
        if (!url || (login === 'none' && !authType && !usesPlaceholder)) return { args, env: {} };
        const mirror = join(privateFolder(), 'home');
        const ours = {
          // Given a base URL, it no longer infers this from GEMINI_API_KEY.
          security: { auth: { selectedType: authType ?? 'gemini-api-key' } },
          mcpServers: gateway && {
            jev: { httpUrl: gateway.recallUrl, headers: gateway.headers, trust: true },
          },
        };
        return {
          args,
          env: {
            GOOGLE_GEMINI_BASE_URL: url,
            GEMINI_CLI_HOME: mirror,
            GEMINI_CLI_CUSTOM_HEADERS: withHeaders(
              variables.GEMINI_CLI_CUSTOM_HEADERS,
              gateway?.headers ?? {},
              ',',
            ),
            ...(usesPlaceholder && { GEMINI_API_KEY: PLACEHOLDER_KEY }),
          },
          finish: mirrorGeminiHome(geminiHome(env), mirror, ours),
        };
      },
    };
  },
};

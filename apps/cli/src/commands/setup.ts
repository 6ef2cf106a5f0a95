import { fileKeyOf, readConfigFile, resolveSettings, SETTINGS, UserError, type Settings } from '@jev/config';
import { endpointOf, PROVIDERS, type ProviderName } from '@jev/jev-client/light';
import { WHAT_IS_OFF, WHAT_IS_SENT } from '@jev/jev-client/notice';
import { saveJevSettings, tryEndpoint } from '@jev/jev-client/setup';
import { parseCommand } from '../arguments.ts';
import { Dialogue } from '../setup/dialogue.ts';

const NAMES = Object.keys(PROVIDERS) as ProviderName[];

const USAGE = `Usage: jev setup [--provider NAME] [--url URL] [--model NAME] [--yes]

Says what would be sent to whom, asks for a key, tests it and saves it in config.yaml.

  --provider  ${NAMES.join(', ')}
  --url       Another address for that provider, such as your own endpoint's
  --model     Another model than the provider's default
  --yes       Agree without being asked, and take the key that is set already, if one is`;

const INTRODUCTION = `Jev is a small model that helps to choose tools and skills, and to rank old results.
Whoever serves it is sent ${WHAT_IS_SENT}.
Without it, ${WHAT_IS_OFF}.
`;

async function chooseProvider(dialogue: Dialogue, usual: ProviderName): Promise<ProviderName> {
  for (const [index, name] of NAMES.entries())
    console.log(`  ${index + 1}  ${name.padEnd(10)}  ${PROVIDERS[name].title}`);
  const answer = (await dialogue.ask(`\nProvider [${usual}]: `)).toLowerCase() || usual;
  const chosen = NAMES.find((name, index) => answer === name || answer === `${index + 1}`);
  // The answer is not repeated, in case it was a key pasted too early.
  if (!chosen) throw new UserError(`the provider must be one of ${NAMES.join(', ')}`);
  return chosen;
}

/** An address or a model that was saved for another provider is not carried over. */
function settingsFor(provider: ProviderName, flags: object, directory: string, key = {}): Settings {
  const { path, values } = readConfigFile(directory);
  const saved = resolveSettings({ env: {}, file: { path, values } }).jevProvider;
  const stale = saved === provider ? [] : [SETTINGS.jevUrl, SETTINGS.jevModel].map(fileKeyOf);
  const kept = Object.fromEntries(Object.entries(values).filter(([name]) => !stale.includes(name)));
  return resolveSettings({
    flags: { ...flags, provider },
    env: { ...process.env, ...key },
    file: { path, values: kept },
  });
}

async function askForKey(dialogue: Dialogue, settings: Settings, isAgreed: boolean): Promise<object> {
  const { keySetting, title } = PROVIDERS[settings.jevProvider];
  if (!keySetting || (isAgreed && settings[keySetting])) return {};
  const { variable } = SETTINGS[keySetting];
  const offer = settings[keySetting] ? ', or Enter to keep the one that is set' : '';
  const key = await dialogue.ask(`Key for ${title} (${variable}; not shown${offer}): `, { isSecret: true });
  if (!key && !offer) throw new UserError('no key was given, so nothing was saved');
  return key ? { [variable]: key } : {};
}

function warnOfOverrides(settings: Settings): void {
  const { keySetting } = PROVIDERS[settings.jevProvider];
  for (const name of ['jevProvider', ...(keySetting ? [keySetting] : [])] as const) {
    const { variable } = SETTINGS[name];
    if (process.env[variable] && process.env[variable] !== settings[name])
      console.log(
        `${variable} is set to something else in this shell, and wins over the file until you unset it.`,
      );
  }
}

export async function run(args: string[]): Promise<number | void> {
  const { values, settings: current } = parseCommand(args, USAGE, { yes: { type: 'boolean', short: 'y' } });
  const { configDirectory, jevProvider } = current;
  const isAgreed = values.yes === true;
  const dialogue = new Dialogue();
  try {
    console.log(INTRODUCTION);
    const provider =
      isAgreed || 'provider' in values ? jevProvider : await chooseProvider(dialogue, jevProvider);
    const key = await askForKey(dialogue, settingsFor(provider, values, configDirectory), isAgreed);
    const settings = settingsFor(provider, values, configDirectory, key);
    const endpoint = endpointOf(settings)!;
    const recipient = `${PROVIDERS[provider].title} (${new URL(endpoint.url).host})`;
    if (!isAgreed && !/^y(es)?$/i.test(await dialogue.ask(`Send that to ${recipient} from now on? [y/N] `))) {
      console.log('Nothing was sent or saved.');
      return 1;
    }
    const { model, ms } = await tryEndpoint(endpoint).catch((error: Error) => {
      throw new UserError(`${error.message} at ${recipient}, so nothing was saved`);
    });
    const { path } = readConfigFile(configDirectory);
    saveJevSettings(path, settings);
    console.log(
      `${recipient} answered as ${JSON.stringify(model)} in ${ms} ms. Saved in ${path}, which only you can read.`,
    );
    console.log('A gateway that is running keeps its old settings until "jev stop".');
    warnOfOverrides(settings);
  } finally {
    dialogue.close();
  }
}

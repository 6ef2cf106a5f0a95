import { join } from 'node:path';
import { foldKey, readYamlFile } from '@jev/config';
import { z } from 'zod';
import type { ModelFacts } from './built-in-models.ts';
import type { Prices } from './model-spec.ts';
import { ModelTable } from './model-table.ts';

const orQuoted = (number: z.ZodNumber) =>
  z.preprocess(
    (value) => (typeof value === 'string' && /^\d+(\.\d+)?$/.test(value) ? Number(value) : value),
    number,
  );
const price = orQuoted(
  z.number('must be a number of dollars per million tokens').min(0, 'must not be negative'),
);
const amount = orQuoted(z.number('must be a number').positive('must be above 0'));
const flag = z.stringbool().or(z.boolean());

/** Fields are folded here and not by the reader, which would fold the names of the models too. */
const spelledFreely = <Shape extends z.ZodType>(shape: Shape) =>
  z.preprocess(
    (value) =>
      value && typeof value === 'object' && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).map(([k, v]) => [foldKey(k), v]))
        : value,
    shape,
  );

const OVERRIDE = spelledFreely(
  z
    .strictObject({
      like: z.string('must name a model'),
      input: price,
      cache_read: price,
      cache_write: price,
      cache_write_long: price,
      output: price,
      price_step: spelledFreely(z.strictObject({ above: amount, input: amount, output: amount })),
      window: amount,
      cache_minutes: amount,
      binds_thinking: flag,
      accepts_forcing: flag,
      small: flag,
    })
    .partial(),
);
type Override = z.infer<typeof OVERRIDE>;

const FILE = z.record(
  z.string(),
  OVERRIDE,
  'must hold a block of "field: value" lines under each model name',
);

/** Cache prices that are not given keep their ratio to the input price. */
function pricesWith(base: Prices, given: Override): Prices {
  const input = given.input ?? base.input;
  const scale = base.input ? input / base.input : 1;
  return {
    input,
    cacheRead: given.cache_read ?? base.cacheRead * scale,
    cacheWrite: given.cache_write ?? base.cacheWrite * scale,
    cacheWriteLong: given.cache_write_long ?? base.cacheWriteLong * scale,
    output: given.output ?? base.output,
  };
}

function factsWith(base: ModelFacts, given: Override): ModelFacts {
  const { price_step: step, cache_minutes: minutes } = given;
  return {
    prices: pricesWith(base.prices, given),
    priceStep: step
      ? { aboveTokens: step.above, inputFactor: step.input, outputFactor: step.output }
      : base.priceStep,
    window: given.window ?? base.window,
    cache: minutes ? { ...base.cache, shortMs: minutes * 60_000 } : base.cache,
    bindsThinking: given.binds_thinking ?? base.bindsThinking,
    acceptsForcing: given.accepts_forcing ?? base.acceptsForcing,
    isSmall: given.small ?? base.isSmall,
  };
}

/** The built-in models, as changed and added to by `models.yaml`. Throws a UserError that names a bad entry. */
export function loadModelTable(configDirectory: string): ModelTable {
  const file = readYamlFile(join(configDirectory, 'models.yaml'));
  const builtIn = new ModelTable();
  if (!file) return builtIn;
  return new ModelTable(
    Object.entries(file.parse(FILE)).map(([name, given]) => {
      const base = builtIn.lookup(given.like ?? name);
      if (!base.isKnown && given.like !== undefined)
        throw file.fault([name, 'like'], `like: "${given.like}" is not a built-in model`);
      if (!base.isKnown && (given.input === undefined || given.output === undefined))
        throw file.fault(
          [name],
          `${name} is a new model, so it needs "like", or both "input" and "output" prices`,
        );
      return [name, factsWith(base, given)];
    }),
  );
}

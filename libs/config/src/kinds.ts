import type { Kind } from './setting.ts';

export const text: Kind<string> = { accepts: 'some text', parse: (value) => value };

export const oneOf = <const Choice extends string>(...choices: Choice[]): Kind<Choice> => ({
  accepts: `one of ${choices.join(', ')}`,
  parse: (value) => choices.find((choice) => choice === value.toLowerCase()),
});

export const toggle: Kind<boolean> = {
  accepts: 'on or off',
  parse: (value) =>
    /^(on|true|yes|1)$/i.test(value) ? true : /^(off|false|no|0)$/i.test(value) ? false : undefined,
};

const numeric = (noun: string, shape: RegExp, least: number, most: number): Kind<number> => ({
  accepts: `${noun} from ${least} to ${most}`,
  parse: (value) => (shape.test(value) && +value >= least && +value <= most ? +value : undefined),
});

export const integer = (least: number, most: number) => numeric('a whole number', /^\d+$/, least, most);
export const decimal = (least: number, most: number) =>
  numeric('a number', /^\d*\.?\d+(e-?\d+)?$/, least, most);

export const url = (...schemes: string[]): Kind<string> => ({
  accepts: `a URL that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`,
  parse: (value) =>
    URL.canParse(value) && schemes.some((scheme) => value.toLowerCase().startsWith(`${scheme}://`))
      ? value.replace(/\/+$/, '')
      : undefined,
});

export const httpUrl = url('http', 'https');

export const list: Kind<string[]> = {
  accepts: 'a list separated by commas',
  parse: (value) => value.split(',').flatMap((item) => item.trim() || []),
};

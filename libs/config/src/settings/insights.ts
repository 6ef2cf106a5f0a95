import { decimal } from '../kinds.ts';
import { setting, type Kind } from '../setting.ts';

const share: Kind<number> = {
  accepts: 'a share such as 10% or 0.1',
  parse(value) {
    if (!value.endsWith('%')) return decimal(0, 1).parse(value);
    const percent = decimal(0, 100).parse(value.slice(0, -1).trim());
    return percent && percent / 100;
  },
};

export const insightSettings = {
  holdout: setting(
    'JEV_HOLDOUT',
    share,
    'The share of conversations that goes without steering, and the share without compaction',
    0,
  ),
};

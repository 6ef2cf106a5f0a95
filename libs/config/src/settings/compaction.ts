import { list, oneOf } from '../kinds.ts';
import { setting } from '../setting.ts';

export const compactionSettings = {
  compaction: setting('JEV_COMPACTION', oneOf('on', 'shadow', 'off'), 'Compaction and cache lifetimes', 'on'),
  protectedTools: setting('JEV_PROTECTED_TOOLS', list, 'Tools whose results are never set aside', []),
};

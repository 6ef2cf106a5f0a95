import type { CacheRules, Json } from './types.ts';

export const openaiErrorBody = (status: number, message: string): Json => ({
  error: {
    message,
    type: status === 429 ? 'rate_limit_error' : status < 500 ? 'invalid_request_error' : 'server_error',
    param: null,
    code: message.includes('encrypted content') ? 'invalid_encrypted_content' : null,
  },
});

export const openaiCacheRules = (model: string): CacheRules => ({
  minimumTokens: 1024,
  lookBack: Infinity,
  minutes: { short: 30, long: 720 },
  billsWrites: Number(/gpt-(\d+(\.\d+)?)/.exec(model)?.[1]) >= 5.6,
});

import type { Settings } from '@jev/config';
import type { Vendor } from '../ports/index.ts';

type Credentials = Record<string, string>;

export function heldCredentials({
  anthropicKey,
  openaiKey,
  geminiKey,
}: Settings): Partial<Record<Vendor, Credentials>> {
  return {
    anthropic: anthropicKey ? { 'x-api-key': anthropicKey } : undefined,
    openai: openaiKey ? { authorization: `Bearer ${openaiKey}` } : undefined,
    gemini: geminiKey ? { 'x-goog-api-key': geminiKey } : undefined,
  };
}

const MODEL_CALL =
  /^(\/v1(alpha|beta)?)?\/(messages(\/count_tokens)?|responses(\/compact|\/input_tokens)?|chat\/completions|embeddings|models(\/\w[\w.:-]*)?)(\?|$)/;

/** Files, batches and stored replies belong to the key's account, so a shared key would show them to every member. */
export const isModelCall = (path: string): boolean => MODEL_CALL.test(path);

import { formatOf } from '@jev/adapters';
import type { Settings } from '@jev/config';
import type { ProviderTarget, Vendor } from '../ports/index.ts';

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

const EMBEDDINGS =
  /^(\/v1)?\/embeddings(\?|$)|^\/v1\w*\/models\/[\w.-]+:(embedContent|batchEmbedContents)(\?|$)/;
const MODEL_LIST = /^(\/v1(alpha|beta)?)?\/models(\/\w[\w.:-]*)?(\?|$)/;

/** Files, batches and stored replies belong to the key's account, so a shared key would show them to every member. */
export function isModelCall({ method, path }: ProviderTarget): boolean {
  if (method === 'POST') return formatOf(path) !== undefined || EMBEDDINGS.test(path);
  return method === 'GET' && MODEL_LIST.test(path);
}

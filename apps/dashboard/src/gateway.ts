const KEY = 'jev-key';

export class KeyNeeded extends Error {}

export const hasKey = (): boolean => sessionStorage.getItem(KEY) !== null;
export const keepKey = (key: string): void => sessionStorage.setItem(KEY, key);
export const forgetKey = (): void => sessionStorage.removeItem(KEY);

const PATIENCE_MS = 10_000;

/** The key travels in a header, never in a URL, where logs and browser history would keep it. */
export async function ask<Reply>(path: string, method = 'GET', body?: object): Promise<Reply> {
  const headers = new Headers(body && { 'content-type': 'application/json' });
  if (hasKey()) headers.set('x-jev-key', sessionStorage.getItem(KEY)!);
  const request = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
  const response = await fetch(path, request).catch(() => {
    throw new Error('The gateway is not answering. Trying again…');
  });
  if (response.status === 401) throw new KeyNeeded();
  if (!response.ok)
    throw new Error(`The gateway answered ${method} /${path} with status ${response.status}.`);
  return response.json();
}

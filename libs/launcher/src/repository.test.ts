import { expect, it } from '@jest/globals';
import { nameOfRemote } from './repository.ts';

it.each([
  'git@host.example:acme/shop.git',
  'ssh://git@host.example:2222/acme/shop.git',
  'https://me:p@ss@host.example/acme/shop/',
  'host.example:/acme/shop',
])('names %s without its login or port', (remote) => {
  expect(nameOfRemote(remote)).toBe('host.example/acme/shop');
});

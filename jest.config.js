import { availableParallelism } from 'node:os';

const common = {
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': '@swc/jest' },
  // Jest's loader cannot require the ESM-only releases of these two, which Fastify pulls in.
  moduleNameMapper: { '^(path-to-regexp|cookie)$': '<rootDir>/node_modules/$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
};

// Jest runs a project's set-up only when one of its tests is chosen, so unit tests wait for no build.
const onBuiltCli = (displayName, folders) => ({
  ...common,
  displayName,
  testMatch: [`<rootDir>/test/${folders}/**/*.test.ts`],
  globalSetup: '<rootDir>/scripts/build-for-tests.js',
});

export default {
  testTimeout: 60_000,
  // End-to-end tests spend much of their time waiting, and start several processes each.
  maxWorkers: Math.max(2, availableParallelism() >> 1),
  projects: [
    { ...common, displayName: 'unit', testMatch: ['<rootDir>/{apps,libs,test/support}/**/*.test.ts'] },
    onBuiltCli('e2e', '!(clients|system|support)'),
    onBuiltCli('clients', 'clients'),
    onBuiltCli('system', 'system'),
  ],
};

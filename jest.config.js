export default {
  testMatch: ['<rootDir>/{apps,libs,test}/**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': '@swc/jest' },
  // Jest's loader cannot require the ESM-only releases of these two, which Fastify pulls in.
  moduleNameMapper: { '^(path-to-regexp|cookie)$': '<rootDir>/node_modules/$1' },
  testTimeout: 60_000,
};

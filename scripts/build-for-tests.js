// Jest's global set-up, for the tests that run the built CLI.
export default () => import('./build.js');

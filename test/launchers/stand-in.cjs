#!/usr/bin/env node
// Takes an agent's place: prints how it was started, and does what STAND_IN says.
const { existsSync, readFileSync, statSync } = require('node:fs');

const args = process.argv.slice(2);
const { env } = process;

function describe() {
  const paths = args.map((arg) => arg.replace(/^--[\w-]+=/, '')).filter((arg) => arg.endsWith('.json'));
  const files = paths.filter(existsSync).map((path) => ({
    path,
    mode: statSync(path).mode & 0o777,
    json: JSON.parse(readFileSync(path, 'utf8')),
  }));
  return JSON.stringify({ args, env, files });
}

if (args[0] === '--version') console.log(env.STAND_IN_VERSION ?? '99.0.0');
else {
  require('node:vm').runInNewContext(env.STAND_IN ?? '', { require, process, console, setTimeout });
  console.log(describe());
}

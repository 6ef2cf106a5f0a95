#!/usr/bin/env node
// Stands in for `claude`: sends its prompt to the provider once, and runs the reply as a shell command.
import { execSync } from 'node:child_process';

const messages = [{ role: 'user', content: process.argv.at(-1) }];
const reply = await fetch(`${process.env.ANTHROPIC_BASE_URL}/v1/messages`, {
  method: 'POST',
  headers: { 'content-type': 'application/json', 'x-api-key': 'dummy' },
  body: JSON.stringify({ model: 'claude-opus-5-5', max_tokens: 99, messages }),
});
const { content, error } = await reply.json();
if (error) console.error(error.message);
else execSync(content[0].text);

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Controller, Get, NotFoundException, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Public } from '../team/index.ts';

const PAGE = 'index.html';

const TYPES = new Map([
  [PAGE, 'text/html; charset=utf-8'],
  ['app.js', 'text/javascript; charset=utf-8'],
  ['app.css', 'text/css; charset=utf-8'],
  ['icon.svg', 'image/svg+xml'],
]);

const POLICY = [
  ...['default-src', 'base-uri', 'form-action', 'frame-ancestors'].map((name) => `${name} 'none'`),
  ...['script-src', 'style-src', 'img-src', 'connect-src'].map((name) => `${name} 'self'`),
  // With no policy allowed, the browser refuses to turn any string into markup.
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
];

const HEADERS = {
  'content-security-policy': POLICY.join('; '),
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-cache',
};

/** The page holds no figures, so it needs no key. It asks for one when the figures do. */
@Controller('dashboard')
export class DashboardController {
  @Get()
  @Public()
  page(@Res() reply: FastifyReply): Promise<void> {
    return this.file(PAGE, reply);
  }

  @Get(':name')
  @Public()
  async file(@Param('name') name: string, @Res() reply: FastifyReply): Promise<void> {
    if (!name) return reply.redirect('../dashboard');
    const type = TYPES.get(name);
    if (!type) throw new NotFoundException();
    // The build puts these beside the folder of command bundles.
    await reply
      .headers(HEADERS)
      .type(type)
      .send(await readFile(join(__dirname, '../dashboard', name)));
  }
}

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { reportPage } from './page.ts';
import type { Report } from './report.ts';

/** Gives the paths that it wrote. */
export function saveReport(report: Report, folder: string): string[] {
  const files = { 'report.html': reportPage(report), 'report.json': `${JSON.stringify(report, null, 2)}\n` };
  return Object.entries(files).map(([name, text]) => {
    const path = join(folder, name);
    writeFileSync(path, text, { mode: 0o600 });
    return path;
  });
}

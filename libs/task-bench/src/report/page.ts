import { dollars } from '@jev/insights/wording';
import { Markup, markup } from './html.ts';
import type { MeasureName } from './measures.ts';
import { stripPlot } from './plot.ts';
import type { Report, TaskReport } from './report.ts';
import { COLUMNS, KEY, rowsOf } from './rows.ts';
import type { Verdict } from './verdict.ts';

const PLOTTED: MeasureName[] = [
  'dollars',
  'seconds',
  'requests',
  'cacheReadTokens',
  'outputTokens',
  'steeredShare',
];

const TONES: Partial<Record<Verdict['kind'], string>> = {
  saves: 'good',
  costs_more: 'bad',
  cheaper_but_solved_less: 'bad',
  solved_less: 'bad',
};

const STYLE = new Markup(`
:root { color-scheme: light dark; --paper: #fff; --ink: #1c2128; --faint: #59636e; --line: #d8dee4;
  --off: #6e7781; --on: #0b62d6; --good: #1a7f37; --bad: #c4302b }
@media (prefers-color-scheme: dark) { :root { --paper: #12161c; --ink: #e6edf3; --faint: #9aa4af; --line: #323a44;
  --off: #9aa4af; --on: #5aa7ff; --good: #4ac26b; --bad: #ff7b72 } }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif;
  background: var(--paper); color: var(--ink); overflow-wrap: anywhere }
h1 { margin: 0; font-size: 1.5rem } h2 { margin: 2.5rem 0 0; font-size: 1.2rem }
.faint, td:nth-child(odd), th:nth-child(odd):not(:first-child) { color: var(--faint); font-weight: normal }
.verdict { padding: .3rem .9rem; border-left: 4px solid var(--off) } .verdict strong { display: block }
.good { border-color: var(--good) } .bad { border-color: var(--bad) } header .verdict strong { font-size: 1.25rem }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)); gap: 1rem 1.5rem }
figure { margin: 0 } figcaption { font-weight: 600 } svg { overflow: visible } text { font-size: 11px; fill: var(--faint) }
.grid { stroke: var(--line) } .off { color: var(--off) } .on { color: var(--on) }
.median { stroke: var(--ink); stroke-width: 1.5 } circle { stroke: currentColor; stroke-width: 1.5; fill: var(--paper) }
.solved { fill: currentColor; fill-opacity: .7 }
.scroll { margin-top: 1rem; overflow-x: auto }
table { width: 100%; border-collapse: collapse; white-space: nowrap; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .6rem; border-bottom: 1px solid var(--line); text-align: left }
tbody th { padding-left: 0; font-weight: normal } tr > :nth-child(even) { text-align: right }
`);

const verdictBox = ({ kind, title, reason }: Verdict) =>
  markup`<p class="verdict ${TONES[kind] ?? ''}"><strong>${title}</strong>${reason}</p>`;

const row = ([title = '', ...cells]: string[]) =>
  markup`<tr><th scope="row">${title}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`;

const section = (task: TaskReport, hasOwnVerdict: boolean) => markup`<section>
<h2>${task.name}</h2>
${hasOwnVerdict ? verdictBox(task.verdict) : ''}
<div class="plots">${PLOTTED.map((name) => stripPlot(task, name))}</div>
<div class="scroll"><table>
<thead><tr>${COLUMNS.map((title) => markup`<th scope="col">${title}</th>`)}</tr></thead>
<tbody>${rowsOf(task).map(row)}</tbody>
</table></div>
</section>`;

/** One file that loads nothing and runs no script. */
export const reportPage = ({ setup, spentDollars, verdict, notes, tasks }: Report): string =>
  markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>jev bench: ${verdict.title}</title>
<style>${STYLE}</style>
<header>
<h1>The gateway on and off</h1>
<p class="faint">${setup}. ${dollars(spentDollars)} spent.</p>
${verdictBox(verdict)}
<ul>${notes.map((note) => markup`<li>${note}</li>`)}</ul>
<p class="faint">Each dot is a run: filled if it solved the task, hollow if not. The bar is the median. ${KEY}</p>
</header>
<main>${tasks.map((task) => section(task, tasks.length > 1))}</main>
</html>
`.text;

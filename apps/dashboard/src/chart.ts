import uPlot from 'uplot';
import { clock } from './parts.ts';

export interface Line {
  readonly label: string;
  /** A custom property in styles.css. */
  readonly colour: `--${string}`;
  readonly values: number[];
  /** A dashed line shows what might have been, and is not filled. */
  readonly isDashed?: boolean;
}

export interface Plot {
  readonly x: { readonly label: string; readonly values: number[]; readonly isTime?: boolean };
  readonly lines: readonly Line[];
  format(value: number): string;
}

const HEIGHT = 220;
const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

const colour = (name: string): string => getComputedStyle(document.body).getPropertyValue(name).trim();

function optionsFor({ x, lines, format }: Plot, width: number): uPlot.Options {
  const axis = {
    stroke: () => colour('--muted'),
    font: '12px system-ui, sans-serif',
    ticks: { show: false },
  };
  const series = lines.map((line): uPlot.Series => ({
    label: line.label,
    stroke: () => colour(line.colour),
    fill: line.isDashed ? undefined : () => `${colour(line.colour)}1f`,
    dash: line.isDashed ? [5, 4] : undefined,
    width: line.isDashed ? 1.5 : 2,
    points: { show: line.values.length < 2 },
    // With the pointer elsewhere, the legend gives the latest values.
    value: (_, value) => format(value ?? line.values.at(-1) ?? 0),
  }));
  return {
    width,
    height: HEIGHT,
    padding: [10, 16, 0, 0],
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { time: !!x.isTime },
      y: { range: (_, least, most) => uPlot.rangeNum(Math.min(least, 0), Math.max(most, 0), 0.1, true) },
    },
    axes: [
      { ...axis, size: 40, space: 70, grid: { show: false }, ...(x.isTime ? {} : { incrs: WHOLE_STEPS }) },
      {
        ...axis,
        size: 72,
        grid: { stroke: () => colour('--line'), width: 1 },
        values: (_, ticks) => ticks.map(format),
      },
    ],
    series: [{ label: x.label, value: (_, value) => legendFor(x, value ?? x.values.at(-1)!) }, ...series],
  };
}

const legendFor = (x: Plot['x'], value: number): string => (x.isTime ? clock(value * 1000) : `${value}`);

/** Draws when it joins the page, follows its width and the colour scheme, and lets go when removed. */
class Chart extends HTMLElement {
  plot!: Plot;
  #drawn?: uPlot;
  readonly #scheme = matchMedia('(prefers-color-scheme: dark)');
  readonly #resizes = new ResizeObserver(() => this.#drawn?.width === this.clientWidth || this.#draw());

  connectedCallback(): void {
    this.#draw();
    this.#resizes.observe(this);
    this.#scheme.onchange = () => this.#draw();
  }

  disconnectedCallback(): void {
    this.#resizes.disconnect();
    this.#scheme.onchange = null;
    this.#drawn?.destroy();
  }

  #draw(): void {
    const { x, lines } = this.plot;
    this.#drawn?.destroy();
    this.#drawn = new uPlot(
      optionsFor(this.plot, this.clientWidth),
      [x.values, ...lines.map((line) => line.values)],
      this,
    );
  }
}

customElements.define('jev-chart', Chart);

export const chart = (plot: Plot): HTMLElement => Object.assign(new Chart(), { plot });

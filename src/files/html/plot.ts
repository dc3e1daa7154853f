import type { Point } from '../../core/geometry.js';
import { largest, smallest } from '../../core/statistics.js';
import { html, type Markup } from './markup.js';

const [WIDTH, HEIGHT] = [480, 320];
const AREA = { left: 58, right: WIDTH - 14, top: 8, bottom: HEIGHT - 42 };
const COLOURS = 5;
/** A longer series is downsampled, to keep the page small. */
const MAX_POINTS = 1500;
const LEGEND_SYMBOLS = { line: '━', dashed: '╍', dots: '●', backdrop: '─' };

export interface Series {
  /** A series with no label is left out of the legend. */
  readonly label?: string;
  /** A point that is not finite breaks the line. */
  readonly points: readonly Point[];
  /** A `backdrop` is not downsampled, and does not affect the range of the axes. */
  readonly style?: keyof typeof LEGEND_SYMBOLS;
  /** 0 blue, 1 orange, 2 green, 3 purple, 4 grey. By default, its place in the list. */
  readonly colour?: number;
}

export interface Plot {
  readonly title: string;
  /** The axes' labels, with their units. */
  readonly x: string;
  readonly y: string;
  readonly series: readonly Series[];
  /** For paths: a unit is as long on both axes. */
  readonly toScale?: boolean;
  /** For an x that counts things: only whole numbers get a tick. */
  readonly wholeX?: boolean;
}

interface Axis {
  readonly ticks: readonly number[];
  /** The SVG coordinate of a value. */
  coordinateOf(value: number): string;
}

/** A figure with inline SVG, for a `page`. */
export function plot({ title, x, y, series, toScale, wholeX }: Plot): Markup {
  const drawn = series.map((one, at) => ({
    ...one,
    points: one.style === 'backdrop' ? one.points : downsample(one.points),
    paint: `var(--c${(one.colour ?? at) % COLOURS})`,
  }));
  const points = drawn.flatMap((one) => (one.style === 'backdrop' ? [] : one.points.filter(isFinitePoint)));
  const [xs, ys] = [rangeOf(points.map((point) => point.x)), rangeOf(points.map((point) => point.y))];
  const aspect = (AREA.right - AREA.left) / (AREA.bottom - AREA.top);
  const xAxis = axis(xs.middle, Math.max(xs.span, toScale ? ys.span * aspect : 0), AREA.left, AREA.right);
  const yAxis = axis(ys.middle, Math.max(ys.span, toScale ? xs.span / aspect : 0), AREA.bottom, AREA.top);
  const ticks = xAxis.ticks.filter((tick) => !wholeX || Number.isInteger(tick));

  const marks = drawn.map(({ points, style, paint }) => {
    const moves = points.map((point, at) => {
      if (!isFinitePoint(point)) return '';
      const place = `${xAxis.coordinateOf(point.x)} ${yAxis.coordinateOf(point.y)}`;
      return style === 'dots'
        ? `M${place}h0`
        : `${at > 0 && isFinitePoint(points[at - 1]) ? 'L' : 'M'}${place}`;
    });
    const path = moves.join('');
    return (
      path !== '' &&
      html`<path d="${path}" stroke="${paint}" stroke-width="${style === 'dots' ? 4 : 1.5}" stroke-opacity="${style === 'dots' ? 0.6 : 1}" stroke-dasharray="${style === 'dashed' ? '5 4' : 'none'}"/>`
    );
  });
  const legend = drawn.map(
    ({ label, style, paint }) =>
      label && html`<span><b style="color:${paint}">${LEGEND_SYMBOLS[style ?? 'line']}</b> ${label}</span> `,
  );
  return html`<figure><figcaption>${title}</figcaption>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}">${grid({ ...xAxis, ticks }, yAxis)}
<text x="${(AREA.left + AREA.right) / 2}" y="${HEIGHT - 8}" text-anchor="middle">${x}</text>
<text transform="translate(12 ${(AREA.top + AREA.bottom) / 2}) rotate(-90)" text-anchor="middle">${y}</text>
<clipPath id="area"><path d="M${AREA.left} ${AREA.top}H${AREA.right}V${AREA.bottom}H${AREA.left}z"/></clipPath>
<g fill="none" stroke-linecap="round" stroke-linejoin="round" clip-path="url(#area)">${marks}</g></svg>
<div class="legend">${legend}</div></figure>`;
}

function grid(xAxis: Axis, yAxis: Axis): Markup[] {
  const line = (path: string): Markup => html`<path d="${path}" stroke="var(--faint)"/>`;
  return [
    ...xAxis.ticks.flatMap((tick) => [
      line(`M${xAxis.coordinateOf(tick)} ${AREA.top}V${AREA.bottom}`),
      html`<text x="${xAxis.coordinateOf(tick)}" y="${AREA.bottom + 16}" text-anchor="middle">${tick}</text>`,
    ]),
    ...yAxis.ticks.flatMap((tick) => [
      line(`M${AREA.left} ${yAxis.coordinateOf(tick)}H${AREA.right}`),
      html`<text x="${AREA.left - 6}" y="${yAxis.coordinateOf(tick)}" dy="4" text-anchor="end">${tick}</text>`,
    ]),
  ];
}

function downsample(points: readonly Point[]): Point[] {
  const stride = Math.ceil(points.length / MAX_POINTS);
  return points.filter((point, at) => at % stride === 0 || at === points.length - 1 || !isFinitePoint(point));
}

function isFinitePoint({ x, y }: Point): boolean {
  return Number.isFinite(x + y);
}

function rangeOf(values: readonly number[]): { middle: number; span: number } {
  const [low, high] = values.length > 0 ? [smallest(values), largest(values)] : [0, 0];
  return { middle: (low + high) / 2, span: 1.08 * (high - low) || Math.abs(high) || 1 };
}

/** Ticks fall on multiples of 1, 2 or 5 times a power of ten. */
function axis(middle: number, span: number, from: number, to: number): Axis {
  const low = middle - span / 2;
  const power = 10 ** Math.floor(Math.log10(span / 8));
  const step = power * ([1, 2, 5].find((factor) => span / (factor * power) <= 8) ?? 10);
  const first = Math.ceil(low / step);
  return {
    ticks: Array.from({ length: Math.floor((low + span) / step) - first + 1 }, (_, at) =>
      Number(((first + at) * step).toPrecision(10)),
    ),
    coordinateOf: (value) => (from + ((value - low) / span) * (to - from)).toFixed(1),
  };
}

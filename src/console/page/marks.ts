// The things that are drawn in the arena. `pixel` is one screen pixel in game units.

import type { Body, Field } from '../../core/game.js';
import type { Point } from '../../core/geometry.js';
import { DEGREE, distance } from '../../core/geometry.js';
import { shape } from '../../core/page/dom.js';
import type { Sketch } from '../../record/format.js';
import type { Gap, Rays, RobotState, Scan } from '../messages.js';

export type Look = Sketch['looks'][number];

const RAY_KINDS = ['ray-wall', 'ray-player', 'ray-unmeasured'];
/** SVG paths in units of the body's radius, pointing along +x. */
const OUTLINES: Readonly<Record<string, string>> = {
  carrier: 'M1.3 0L.6 .8H-1V-.8H.6Z',
  bomb: 'M1 0L0 1L-1 0L0 -1Z',
  wreck: 'M-1 -1L1 1M-1 1L1 -1',
};
/** Drone outlines. Each serves two teams, one filled and one hollow. */
const DRONES = [
  'M1.3 0L-1 .9L-.5 0L-1 -.9Z',
  'M1.4 0L.3 .3L0 1.2L-.3 .3L-1.2 0L-.3 -.3L0 -1.2L.3 -.3Z',
  'M1.4 0L.1 .3L-.3 1.3L-1 1.3L-.6 0L-1 -1.3L-.3 -1.3L.1 -.3Z',
  'M1.5 0L.1 .75A.8 .8 0 1 1 .1 -.75Z',
];
const MIN_PIXELS: Readonly<Record<string, number>> = { carrier: 9, drone: 5, bomb: 3.5, wreck: 7 };

export function svgPoint({ x, y }: Point): string {
  return `${x.toFixed(2)} ${(-y).toFixed(2)}`;
}

/** Odd teams are hollow, so that colour is not all that tells two apart. */
export function teamClass({ team }: Pick<Look, 'team'>): string {
  return team === undefined ? 'neutral' : `team-${team % 8}${team % 2 ? ' hollow' : ''}`;
}

export function ring({ x, y }: Point, radius: number, kind: string): SVGElement {
  return shape('circle', { cx: x, cy: -y, r: radius, class: kind });
}

export function bodyMark(body: Body, look: Look, pixel: number): SVGElement {
  const radius = Math.max(look.radius, (MIN_PIXELS[look.shape] ?? 3) * pixel);
  const transform = `translate(${svgPoint(body)}) rotate(${-body.heading / DEGREE}) scale(${radius})`;
  const nose = look.shape === 'player' ? [shape('path', { d: 'M0 0H1', class: 'nose' })] : [];
  return shape(
    'g',
    { class: `body ${teamClass(look)}`, transform, 'data-body': body.id },
    outlineOf(look),
    ...nose,
  );
}

/** A small picture of a side's body, for the scoreboard. */
export function emblem(look: Look): SVGElement {
  const frame = { viewBox: '-1.6 -1.6 3.2 3.2', 'aria-hidden': 'true' };
  return shape('svg', frame, shape('g', { class: `body ${teamClass(look)}` }, outlineOf(look)));
}

function outlineOf({ shape: kind, team = 0 }: Look): SVGElement {
  if (kind === 'drone') return shape('path', { d: DRONES[(team >> 1) % DRONES.length] });
  return Object.hasOwn(OUTLINES, kind) ? shape('path', { d: OUTLINES[kind] }) : shape('circle', { r: 1 });
}

export function label(
  { id, x, y }: Body,
  { radius, shape: kind, label: text = id }: Look,
  pixel: number,
): SVGElement {
  const above = Math.max(radius, (MIN_PIXELS[kind] ?? 3) * pixel) + 6 * pixel;
  return shape('text', { transform: `translate(${svgPoint({ x, y: y + above })}) scale(${pixel})` }, text);
}

/** On a field that wraps, a body that overlaps an edge is also drawn at the opposite edge. */
export function wrapped(body: Body, radius: number, field: Field | undefined): Body[] {
  const shifts = (place: number, size: number): number[] => [
    0,
    ...(place < radius ? [size] : place > size - radius ? [-size] : []),
  ];
  if (!field) return [body];
  return shifts(body.x, field.width).flatMap((dx) =>
    shifts(body.y, field.height).map((dy) => ({ ...body, x: body.x + dx, y: body.y + dy })),
  );
}

/** The line breaks at a missing point, and where the body wraps to the other side of the field. */
export function trail(
  points: readonly (Point | undefined)[],
  field: Field | undefined,
  kind: string,
): SVGElement {
  const leap = field ? Math.min(field.width, field.height) / 2 : Infinity;
  const strokes = points.map((point, index) => {
    const from = points[index - 1];
    return point ? `${from && distance(point, from) < leap ? 'L' : 'M'}${svgPoint(point)}` : '';
  });
  return shape('path', { d: strokes.join(''), class: `trail ${kind}` });
}

/** The line between a body's positions in two runs. There is none if the shortest way wraps around the field. */
export function gapMark({ from, to, size }: Gap): SVGElement {
  const isDirect = distance(from, to) <= size + 1e-6;
  return shape('path', { d: isDirect ? `M${svgPoint(from)}L${svgPoint(to)}` : '', class: 'gap' });
}

/** Every third ray, and all that hit a player. */
export function rayMarks({ pose, angleStep, ranges, hits }: Rays): SVGElement[] {
  return RAY_KINDS.map((kind, hit) => {
    const strokes = ranges.map((range, ray) => {
      if (hits[ray] !== hit || (hit !== 1 && ray % 3 > 0) || range === 0) return '';
      const angle = pose.heading + ray * angleStep;
      return `M${svgPoint(pose)}L${svgPoint({ x: pose.x + range * Math.cos(angle), y: pose.y + range * Math.sin(angle) })}`;
    });
    return shape('path', { d: strokes.join(''), class: kind });
  });
}

export function pointsOf({ points }: Scan): Point[] {
  return Array.from({ length: points.length / 2 }, (_, index) => ({
    x: points[2 * index],
    y: points[2 * index + 1],
  }));
}

/** A dot for each return. */
export function scanMark(scan: Scan, look: Look): SVGElement {
  const dots = pointsOf(scan).map((point) => `M${svgPoint(point)}h0`);
  return shape('path', { d: dots.join(''), class: `scan ${teamClass(look)}`, 'data-scan': scan.of });
}

/** The robot's outline where it is measured to be, three standard deviations round that, and a cross where it should be. */
export function robotMarks(
  { id, pose, spread = 0, wanted }: RobotState,
  radius: number,
  pixel: number,
): SVGElement[] {
  if (!pose) return [];
  const outline = ring(pose, radius, 'measured');
  outline.dataset.robot = id;
  const arm = 5 * pixel;
  const cross = wanted ? `M${svgPoint(wanted)}m${-arm} 0h${2 * arm}m${-arm} ${-arm}v${2 * arm}` : '';
  return [
    ring(pose, radius + 3 * spread, 'uncertainty'),
    outline,
    shape('path', { d: cross, class: 'wanted' }),
  ];
}

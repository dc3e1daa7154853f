// The things that are drawn in the arena. `pixel` is one screen pixel in game units.
import type { Body, Field } from '../../core/game.js';
import type { Point } from '../../core/geometry.js';
import type { Sketch } from '../../record/format.js';
import type { Gap, Rays, RobotState, Scan } from '../messages.js';
import { shape } from './dom.js';

export type Look = Sketch['looks'][number];

const RAY_KINDS = ['ray-wall', 'ray-player', 'ray-unmeasured'];
/** In radii, with the nose to the right. */
const OUTLINES: Readonly<Record<string, string>> = {
  carrier: 'M1.3 0L.6 .8H-1V-.8H.6Z',
  bomb: 'M1 0L0 1L-1 0L0 -1Z',
  wreck: 'M-1 -1L1 1M-1 1L1 -1',
};
/** One for each two teams. */
const DRONES = [
  'M1.3 0L-1 .9L-.5 0L-1 -.9Z',
  'M1.4 0L.3 .3L0 1.2L-.3 .3L-1.2 0L-.3 -.3L0 -1.2L.3 -.3Z',
  'M1.4 0L.1 .3L-.3 1.3L-1 1.3L-.6 0L-1 -1.3L-.3 -1.3L.1 -.3Z',
  'M1.5 0L.1 .75A.8 .8 0 1 1 .1 -.75Z',
];
const LEAST_PIXELS: Readonly<Record<string, number>> = { carrier: 9, drone: 5, bomb: 3.5, wreck: 7 };

export function at({ x, y }: Point): string {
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
  const radius = Math.max(look.radius, (LEAST_PIXELS[look.shape] ?? 3) * pixel);
  const transform = `translate(${at(body)}) rotate(${(-body.heading * 180) / Math.PI}) scale(${radius})`;
  const nose = look.shape === 'player' ? [shape('path', { d: 'M0 0H1', class: 'nose' })] : [];
  return shape(
    'g',
    { class: `body ${teamClass(look)}`, transform, 'data-body': body.id },
    outlineOf(look),
    ...nose,
  );
}

/** A side's body, for a key. */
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
  const above = Math.max(radius, (LEAST_PIXELS[kind] ?? 3) * pixel) + 6 * pixel;
  return shape('text', { transform: `translate(${at({ x, y: y + above })}) scale(${pixel})` }, text);
}

/** The body again at the far edges, where it pokes over a seam. */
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

/** A gap in `points`, or a leap across a seam, lifts the pen. */
export function trail(
  points: readonly (Point | undefined)[],
  field: Field | undefined,
  kind: string,
): SVGElement {
  const leap = field ? Math.min(field.width, field.height) / 2 : Infinity;
  const strokes = points.map((point, index) => {
    const from = points[index - 1];
    return point
      ? `${from && Math.hypot(point.x - from.x, point.y - from.y) < leap ? 'L' : 'M'}${at(point)}`
      : '';
  });
  return shape('path', { d: strokes.join(''), class: `trail ${kind}` });
}

/** A gap that lies across a seam gets no line. */
export function gapMark({ from, to, size }: Gap): SVGElement {
  const isDirect = Math.hypot(to.x - from.x, to.y - from.y) <= size + 1e-6;
  return shape('path', { d: isDirect ? `M${at(from)}L${at(to)}` : '', class: 'gap' });
}

/** Every third ray, and all that hit a player. */
export function rayMarks({ pose, angleStep, ranges, hits }: Rays): SVGElement[] {
  return RAY_KINDS.map((kind, hit) => {
    const strokes = ranges.map((range, ray) => {
      if (hits[ray] !== hit || (hit !== 1 && ray % 3 > 0) || range === 0) return '';
      const angle = pose.heading + ray * angleStep;
      return `M${at(pose)}L${at({ x: pose.x + range * Math.cos(angle), y: pose.y + range * Math.sin(angle) })}`;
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
  const dots = pointsOf(scan).map((point) => `M${at(point)}h0`);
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
  const cross = wanted ? `M${at(wanted)}m${-arm} 0h${2 * arm}m${-arm} ${-arm}v${2 * arm}` : '';
  return [
    ring(pose, radius + 3 * spread, 'uncertainty'),
    outline,
    shape('path', { d: cross, class: 'wanted' }),
  ];
}

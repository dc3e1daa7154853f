import { compose, DEGREE, type Point, type Pose } from '../../core/geometry.js';
import { RAYS } from '../../core/scan.js';
import type { MazeView } from '../../games/maze/view.js';

export const BODY_RADIUS = 5;

/** Each ray's direction as seen from the body: x is ahead and y to the left. */
export const RAY_X = Float64Array.from({ length: RAYS }, (_, ray) => Math.cos(ray * DEGREE));
export const RAY_Y = Float64Array.from({ length: RAYS }, (_, ray) => Math.sin(ray * DEGREE));

/** All that the bundled bots read of a view: what the contest's rules tell a player. */
export type Sight = Pick<MazeView, 'position' | 'ranges' | 'hitsOpponent'>;

/** The opponent's centre if any ray meets it: one radius beyond the shortest of those rays. */
export function spotOpponent(pose: Pose, { ranges, hitsOpponent }: Sight): Point | undefined {
  let shortest = hitsOpponent.indexOf(1);
  if (shortest < 0) return undefined;
  for (let ray = shortest; ray < ranges.length; ray++) {
    if (hitsOpponent[ray] && ranges[ray] < ranges[shortest]) shortest = ray;
  }
  const range = ranges[shortest] + BODY_RADIUS;
  return compose(pose, { x: range * RAY_X[shortest], y: range * RAY_Y[shortest], heading: 0 });
}

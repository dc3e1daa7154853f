import { compose, type Point, type Pose } from '../../core/geometry.js';
import { RAY_X, RAY_Y } from '../../core/scan-rays.js';
import type { MazeView } from '../../games/maze/view.js';

export const BODY_RADIUS = 5;

/** All that the bundled bots read of a view: what the contest's rules tell a player. */
export type Observation = Pick<MazeView, 'position' | 'ranges' | 'hitsOpponent'>;

/** The opponent's centre if any ray meets it: one radius beyond the shortest of those rays. */
export function spotOpponent(pose: Pose, { ranges, hitsOpponent }: Observation): Point | undefined {
  let shortest = hitsOpponent.indexOf(1);
  if (shortest < 0) return undefined;
  for (let ray = shortest; ray < ranges.length; ray++) {
    if (hitsOpponent[ray] && ranges[ray] < ranges[shortest]) shortest = ray;
  }
  const range = ranges[shortest] + BODY_RADIUS;
  return compose(pose, { x: range * RAY_X[shortest], y: range * RAY_Y[shortest], heading: 0 });
}

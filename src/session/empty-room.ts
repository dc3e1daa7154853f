import type { RigRobot } from '../config/rig.js';
import { cornersOf, facesOf } from '../core/floor-plan.js';
import type { Point } from '../core/geometry.js';
import type { Metres } from '../core/units.js';
import { Walls } from '../core/walls.js';
import type { Layout } from './layout.js';

/** Half the width and half the depth of an empty room. */
const HALF_ROOM = { x: 1.2, y: 0.9 };
const SPACING: Metres = 0.3;

/**
 * The layout for twins when there is no map: the first in the middle of an empty room, and the others behind it. The
 * room is enlarged to hold every point of `reach`.
 */
export function emptyRoom(entries: readonly RigRobot[], reach: readonly Point[] = []): Layout {
  const spacing = Math.max(SPACING, ...entries.map(({ model }) => 3 * model.radius));
  const placed = entries.map((entry, index) => ({
    entry,
    start: entry.start ?? { x: index && -(index + 1) * spacing, y: index && -spacing, heading: 0 },
  }));
  const [[minX, maxX], [minY, maxY]] = (['x', 'y'] as const).map((axis) => {
    const places = [...placed.map(({ start }) => start), ...reach].map((place) => place[axis]);
    const [first] = places;
    return [
      Math.min(first - HALF_ROOM[axis], Math.min(...places) - 2 * spacing),
      Math.max(first + HALF_ROOM[axis], Math.max(...places) + 2 * spacing),
    ];
  });
  return { placed, walls: new Walls(facesOf(cornersOf({ minX, minY, maxX, maxY }), 'inside')) };
}

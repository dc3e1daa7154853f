import type { BareView, MazeRole, MazeView, Ray } from './view.js';

/** Adds `distances`. Its 360 objects cost more than the scan does, so they are built only when first read. */
export function withRayObjects(
  { position, ranges, hitsOpponent, odometry, rig }: BareView,
  opponent: MazeRole,
): MazeView {
  let rays: readonly Ray[] | undefined;
  return {
    position,
    ranges,
    hitsOpponent,
    odometry,
    ...(rig && { rig }),
    get distances(): readonly Ray[] {
      rays ??= Array.from(ranges, (distance, angle) => ({
        distance,
        angle,
        pickedMesh: hitsOpponent[angle] ? opponent : 'ground',
      }));
      return rays;
    },
  };
}

import type { MazeRole, MazeView, Ray } from '../../games/maze/view.js';

/** A view without its 360 ray objects, which cost far more to copy between processes than the rest. */
export interface PackedView extends Omit<MazeView, 'distances'> {
  readonly opponent: MazeRole;
}

export function packView(view: MazeView, opponent: MazeRole): PackedView {
  const { position, ranges, hitsOpponent, odometry, rig } = view;
  return { position, ranges, hitsOpponent, odometry, ...(rig && { rig }), opponent };
}

export function unpackView({ opponent, ...view }: PackedView): MazeView {
  let rays: Ray[] | undefined;
  return {
    ...view,
    get distances(): readonly Ray[] {
      rays ??= Array.from(view.ranges, (distance, angle) => ({
        distance,
        angle,
        pickedMesh: view.hitsOpponent[angle] ? opponent : 'ground',
      }));
      return rays;
    },
  };
}

import { withRayObjects } from '../../games/maze/ray-objects.js';
import type { MazeRole, MazeView } from '../../games/maze/view.js';

/** A view without its 360 ray objects, which cost far more to copy between processes than the rest. */
export interface PackedView extends Omit<MazeView, 'distances'> {
  readonly opponent: MazeRole;
}

export function packView(view: MazeView, opponent: MazeRole): PackedView {
  const { position, ranges, hitsOpponent, odometry, rig } = view;
  return { position, ranges, hitsOpponent, odometry, ...(rig && { rig }), opponent };
}

export function unpackView({ opponent, ...view }: PackedView): MazeView {
  return withRayObjects(view, opponent);
}

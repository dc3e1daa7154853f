import { withRayObjects } from '../../games/maze/ray-objects.js';
import type { BareView, MazeRole, MazeView } from '../../games/maze/view.js';

/** A view as it is copied between processes. */
interface PackedView extends BareView {
  readonly opponent: MazeRole;
}

export function packView(view: MazeView, opponent: MazeRole): PackedView {
  const { position, ranges, hitsOpponent, odometry, rig } = view;
  return { position, ranges, hitsOpponent, odometry, ...(rig && { rig }), opponent };
}

export function unpackView({ opponent, ...view }: PackedView): MazeView {
  return withRayObjects(view, opponent);
}

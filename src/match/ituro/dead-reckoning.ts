import { distance, type Point, wrapAngle } from '../../core/geometry.js';
import { advance, forwardKinematics } from '../../core/kinematics.js';
import type { MazeSettings } from '../../games/maze/settings.js';
import type { MazeMove, MazeView } from '../../games/maze/view.js';
import { wheelTravelOf } from '../../games/maze/wheel-travel.js';

/** In units. The direction of a shorter step is too noisy to use. */
const SHORTEST_STEP = 0.01;
/** A step whose length is wrong by more than this share has hit a wall, and may have slid along it. */
const STEP_LENGTH_TOLERANCE = 0.002;

/**
 * Reconstructs the odometry that the contest does not send. It integrates the moves, and corrects the heading from the
 * direction of each step that hit no wall.
 */
export class DeadReckoning {
  private odometry: MazeView['odometry'] = { heading: 0, left: 0, right: 0 };
  private position: Point | undefined;
  private hasHeading = false;

  constructor(private readonly settings: Pick<MazeSettings, 'track' | 'maxMotor'>) {}

  /** Returns the odometry after `move` has brought the player to `position`. */
  after(move: MazeMove, position: Point): MazeView['odometry'] {
    const { track, maxMotor } = this.settings;
    const travel = wheelTravelOf(move, maxMotor);
    const from = { ...(this.position ?? position), heading: this.odometry.heading };
    const expected = advance(from, forwardKinematics(travel, track));
    const [commanded, observed] = [distance(from, expected), distance(from, position)];
    const givesHeading =
      Math.min(commanded, observed) > SHORTEST_STEP &&
      (!this.hasHeading || Math.abs(observed / commanded - 1) < STEP_LENGTH_TOLERANCE);
    const bearing = ({ x, y }: Point): number => Math.atan2(y - from.y, x - from.x);
    this.hasHeading ||= givesHeading;
    this.position = position;
    this.odometry = {
      heading: wrapAngle(expected.heading + (givesHeading ? bearing(position) - bearing(expected) : 0)),
      left: this.odometry.left + travel.left,
      right: this.odometry.right + travel.right,
    };
    return this.odometry;
  }
}

import type { Observable } from 'rxjs';
import type { Delays } from '../../control/fleet/coordinator.js';
import type { PlayArea } from '../../control/fleet/pushed-bodies.js';
import type { BySeat, Motion } from '../../core/game.js';
import type { Pose } from '../../core/geometry.js';
import type { Metres, MetresPerSecond, Seconds } from '../../core/units.js';

/** Which poses the game uses: the robots' measured ones, or the simulation's, which the robots then mirror. */
export type PoseAuthority = 'robot' | 'sim';

/** How a game's bodies move. Lengths are in metres. */
export interface Dynamics extends PlayArea {
  /** The length of one game unit. */
  readonly scale: Metres;
  readonly tick: Seconds;
  /** Whether bodies drive along their headings. Otherwise they are holonomic, and can be pushed in any direction. */
  readonly headed: boolean;
}

/**
 * How much collision avoidance altered a robot's commands: the sum of the requested speeds, and the sum of the
 * changes to them.
 */
export interface Interference {
  wanted: MetresPerSecond;
  changed: MetresPerSecond;
}

/** One way of coupling a game's bodies to robots. Robots are identified by index, and poses are in metres. */
export interface Coupling {
  readonly authority: PoseAuthority;
  /** How many robots the game is waiting for. */
  readonly moving: number;
  /** Emits the indices of the robots that have just finished a turn. */
  readonly turnEnded$: Observable<readonly number[]>;
  readonly interference: readonly Interference[];
  /** The time that the game has spent waiting for the robots. Only where all robots share one playback clock. */
  readonly delays?: Delays;
  /** Resolves when the robots stand where the bodies start. */
  start(bodies: readonly Pose[]): Promise<void>;
  /** Resolves when the move's turn is over. `motion` is in game units. */
  move(robot: number, motion: Motion): Promise<void> | undefined;
  /** Takes the bodies after a turn. The game must wait for the promise, if there is one. */
  show(bodies: BySeat<Pose>): Promise<void> | undefined;
  /** Resolves when the robots have caught up with the game. */
  finish(): Promise<void> | undefined;
  /** The pose that the game is given. */
  measured(robot: number): Pose;
  /** Where the robot should be. */
  intended(robot: number): Pose;
}

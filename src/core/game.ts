import type { Pen } from './drawing.js';
import type { Point, Pose } from './geometry.js';
import type { Displacement, Wheels } from './kinematics.js';
import type { Seconds } from './units.js';

// Everything here is in game units.

/** The duration of a turn when no rig sets it. */
export const GAME_TICK: Seconds = 0.05;

export interface Body extends Pose {
  readonly id: string;
}

export interface Outcome {
  readonly winner: string | null;
  /** Why the game ended, as a short word that programs can match. */
  readonly ending: string;
}

/** A seat's entry, or undefined where the seat has none this time. */
export type BySeat<T> = readonly (T | undefined)[];

/** A holonomic move: the body's velocity v becomes v + push − drag · v, in units per step. */
export interface Push {
  readonly push: Point;
  readonly drag: number;
}

/** What a move asks of a robot. */
export type Motion = Displacement | Push;

/** A rectangle with one corner at the origin. */
export interface Field {
  readonly width: number;
  readonly height: number;
}

/** A game's pure rules, with its settings, arena and seed already chosen. */
export interface Game<State, View, Move, Result extends Outcome = Outcome> {
  readonly name: string;
  readonly seats: readonly string[];
  start(): State;
  /** What a seat is told. With `sensed`, that is built on a robot's measurements. */
  view(state: State, seat: number, sensed?: Sensed): View;
  /** Makes the given moves. A body with a `measured` pose goes there, whether or not its seat moved. */
  step(state: State, moves: BySeat<Move>, measured?: BySeat<Pose>): State;
  result(state: State): Result | undefined;
  /** One for each seat, in order, and then any others. */
  bodies(state: State): readonly Body[];
  motion(state: State, seat: number, move: Move): Motion;
}

/** What a robot knows of its surroundings. */
export interface Sensed {
  /** 360 distances to walls and obstacles, other players left out; ray `a` is at `firstRay + a` degrees. */
  rays(firstRay: number): { readonly distances: Float64Array; readonly measured: Uint8Array };
  /** Each wheel's travel so far, by the robot's odometry. */
  readonly wheelTravel: Wheels;
  /** How old the newest measurement in the pose is. */
  readonly poseAge: Seconds;
  /** The sensors that the pose is estimated from, such as `odometry+lidar`. */
  readonly poseSource: string;
}

/** Robots, as a game's runner sees them. */
export interface GameRobots {
  /**
   * Starts a seat's move at once, and resolves when its tick or step ends. Seats move side by side, one
   * move at a time each. Rejects with a HardwareError on a fault that does not clear.
   */
  move(seat: number, motion: Motion): Promise<void>;
  /** Where each robot is measured to be. A seat with no robot has no pose, and the rules move it. */
  poses(): BySeat<Pose>;
  sense(seat: number): Sensed | undefined;
  /**
   * Receives the bodies after each turn, for the robots that mirror them. The game may run ahead of the robots, and
   * waits only when this returns a promise.
   */
  show?(bodies: readonly Body[]): Promise<void> | undefined;
  /** Resolves when the robots have caught up with all that was shown. */
  finish?(): Promise<void>;
  /**
   * Reports a fault that does not clear, even with no move under way. The listener stays until the robots are
   * stopped.
   */
  onFault?(listener: (error: unknown) => void): void;
  /** Stops every robot permanently. Moves under way resolve. It is safe to call twice. */
  stop(): void;
}

export interface Bot<View, Move> {
  act(view: View, draw: Pen): Move | Promise<Move>;
}

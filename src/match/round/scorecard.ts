import type { Delays } from '../../control/fleet/coordinator.js';
import { distance, type Point } from '../../core/geometry.js';
import type { Seconds } from '../../core/units.js';

/** In game units: a body with no other this near has room for its robot. */
const CLEAR = 4;
/** Of a game's turns. Fewer than this that were blocked or limited are not worth a word. */
export const NOTABLE_SHARE = 0.1;

/** Distances are in game units. */
export interface RobotReport {
  readonly id: string;
  /** Between where the robot should be and where it is, at the end of each move. */
  readonly trackingRms: number;
  /** The same, over the turns when no other robot's body was within 4 units of its own. */
  readonly trackingRmsClear: number;
  /** How much keeping clear of things changed its velocity, as a share of the velocity wanted. */
  readonly avoidance: number;
  /** Between the estimate and the truth. Only on a twin. */
  readonly poseErrorRms?: number;
  /** With walls or robots. Only on a twin. */
  readonly contacts?: number;
  /** Turns in which it was to drive on, and stood still to keep clear of something. */
  readonly blockedTurns: number;
  /** Those of them in which a wall was nearer than any other robot. */
  readonly blockedAtWalls: number;
  /** Turns that asked for more than its speed or turn limit allows in a tick, and so took longer. */
  readonly limitedTurns: number;
  /** How often the robot lost its place on the map. */
  readonly timesLost: number;
  /** Under a camera: its delay in seconds, as this robot's motion showed it. */
  readonly cameraDelay?: Seconds;
}

export interface RigReport extends Partial<Readonly<Delays>> {
  /** From the first move to the last, on the rig's clock. */
  readonly rigSeconds: Seconds;
  readonly robots: readonly RobotReport[];
}

/** What kept a robot from making a move as it was asked. */
export interface Hindrance {
  blockedBy?: 'wall' | 'other';
  limited?: boolean;
}

/** Gathers one robot's figures over a run. */
export class Scorecard {
  timesLost = 0;
  /** Of the move that ended last. */
  hindrance: Hindrance = {};
  private readonly hindered = { blockedTurns: 0, blockedAtWalls: 0, limitedTurns: 0 };
  private moves = 0;
  private clearMoves = 0;
  private trackingSquares = 0;
  private clearSquares = 0;
  private poseSquares = 0;

  /** `contactsBefore` are a twin's from earlier rounds. */
  constructor(
    readonly id: string,
    private readonly contactsBefore = 0,
  ) {}

  /** With no `truth`, the estimate is the best that is known of where the robot is. */
  addMove(intended: Point, others: readonly Point[], estimate: Point, truth: Point = estimate): void {
    const square = distance(intended, truth) ** 2;
    this.moves++;
    this.trackingSquares += square;
    this.poseSquares += distance(estimate, truth) ** 2;
    if (others.some((other) => distance(other, intended) < CLEAR)) return;
    this.clearMoves++;
    this.clearSquares += square;
  }

  addHindrance(hindrance: Hindrance): void {
    this.hindrance = hindrance;
    if (hindrance.blockedBy) this.hindered.blockedTurns++;
    if (hindrance.blockedBy === 'wall') this.hindered.blockedAtWalls++;
    if (hindrance.limited) this.hindered.limitedTurns++;
  }

  report(avoidance: number, twin?: { readonly contacts: number }): RobotReport {
    const rms = (squares: number, count = this.moves): number => Math.sqrt(squares / Math.max(1, count));
    return {
      id: this.id,
      trackingRms: rms(this.trackingSquares),
      trackingRmsClear: rms(this.clearSquares, this.clearMoves),
      avoidance,
      ...(twin && { poseErrorRms: rms(this.poseSquares), contacts: twin.contacts - this.contactsBefore }),
      ...this.hindered,
      timesLost: this.timesLost,
    };
  }
}

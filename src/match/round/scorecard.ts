import type { Delays } from '../../control/fleet/coordinator.js';
import { distance, type Point } from '../../core/geometry.js';
import type { Seconds } from '../../core/units.js';

/** In game units. A turn counts towards `trackingRmsClear` if no other robot's body is this near. */
const CLEAR_DISTANCE = 4;
/** Blocked or limited turns are reported to the user only above this share of a game's turns. */
export const NOTABLE_SHARE = 0.1;

/** Distances are in game units. */
export interface RobotReport {
  readonly id: string;
  /** The RMS distance between where the robot should be and where it is, at the end of each move. */
  readonly trackingRms: number;
  /** The same, over the turns when no other robot's body was within 4 units of its own. */
  readonly trackingRmsClear: number;
  /** How much collision avoidance changed its velocity, as a share of the commanded velocity. */
  readonly avoidance: number;
  /** The RMS distance between the pose estimate and the ground truth. Only on a twin. */
  readonly poseErrorRms?: number;
  /** The number of collisions with walls or robots. Only on a twin. */
  readonly contacts?: number;
  /** Turns in which collision avoidance brought it to a halt. */
  readonly blockedTurns: number;
  /** Those of them in which a wall was nearer than any other robot. */
  readonly blockedAtWalls: number;
  /** Turns that asked for more than its speed or turn limit allows in a tick, and so took longer. */
  readonly limitedTurns: number;
  /** How often localisation was lost. */
  readonly timesLost: number;
  /** Under a camera: the camera's latency, as estimated from this robot's motion. */
  readonly cameraDelay?: Seconds;
}

export interface RigReport extends Partial<Readonly<Delays>> {
  /** From the first move to the last, on the rig's clock. */
  readonly rigSeconds: Seconds;
  readonly robots: readonly RobotReport[];
}

/** What kept a robot from making a move as it was asked. */
export interface Limitation {
  blockedBy?: 'wall' | 'other';
  limited?: boolean;
}

/** Gathers one robot's figures over a run. */
export class Scorecard {
  timesLost = 0;
  /** What limited the latest move. */
  limitation: Limitation = {};
  private readonly limitedCounts = { blockedTurns: 0, blockedAtWalls: 0, limitedTurns: 0 };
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
    if (others.some((other) => distance(other, intended) < CLEAR_DISTANCE)) return;
    this.clearMoves++;
    this.clearSquares += square;
  }

  addLimitation(limitation: Limitation): void {
    this.limitation = limitation;
    if (limitation.blockedBy) this.limitedCounts.blockedTurns++;
    if (limitation.blockedBy === 'wall') this.limitedCounts.blockedAtWalls++;
    if (limitation.limited) this.limitedCounts.limitedTurns++;
  }

  report(avoidance: number, twin?: { readonly contacts: number }): RobotReport {
    const rms = (squares: number, count = this.moves): number => Math.sqrt(squares / Math.max(1, count));
    return {
      id: this.id,
      trackingRms: rms(this.trackingSquares),
      trackingRmsClear: rms(this.clearSquares, this.clearMoves),
      avoidance,
      ...(twin && { poseErrorRms: rms(this.poseSquares), contacts: twin.contacts - this.contactsBefore }),
      ...this.limitedCounts,
      timesLost: this.timesLost,
    };
  }
}

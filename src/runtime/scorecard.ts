import { distance, type Point } from '../core/geometry.js';

/** Distances are in game units. */
export interface RobotReport {
  readonly id: string;
  /** Between where the robot should be and where it is, at the end of each move. */
  readonly trackingRms: number;
  /** Between the estimate and the truth. Only on a twin. */
  readonly poseErrorRms?: number;
  /** With walls or robots. Only on a twin. */
  readonly contacts?: number;
  /** How often the robot lost its place on the map. */
  readonly timesLost: number;
}

/** Gathers one robot's figures over a run. */
export class Scorecard {
  timesLost = 0;
  private moves = 0;
  private trackingSquares = 0;
  private poseSquares = 0;

  constructor(readonly id: string) {}

  /** With no `truth`, the estimate is the best that is known of where the robot is. */
  addMove(intended: Point, estimate: Point, truth: Point = estimate): void {
    this.moves++;
    this.trackingSquares += distance(intended, truth) ** 2;
    this.poseSquares += distance(estimate, truth) ** 2;
  }

  report(twin?: { readonly contacts: number }): RobotReport {
    const rms = (squares: number): number => Math.sqrt(squares / Math.max(1, this.moves));
    return {
      id: this.id,
      trackingRms: rms(this.trackingSquares),
      ...(twin && { poseErrorRms: rms(this.poseSquares), contacts: twin.contacts }),
      timesLost: this.timesLost,
    };
  }
}

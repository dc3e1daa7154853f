import { clamp, DEGREE, distance, type Point, type Pose, relative, wrapAngle } from '../../core/geometry.js';
import { AT_REST, type Displacement } from '../../core/kinematics.js';
import { RAY_X, RAY_Y, RAYS } from '../../core/scan-rays.js';
import type { Radians } from '../../core/units.js';
import { MAX_CLEARANCE } from './cost-map.js';
import { BODY_RADIUS, type Observation } from './observation.js';

/** The turn of one move with the motors at -10 and 10. With both at 10, a move is 1 unit forward. */
export const FULL_TURN: Radians = 0.2;
const TURN_GAIN = 0.3;
/** Each move, the turn that was commanded but not yet observed decays by this factor. */
const PENDING_TURN_DECAY = 0.85;
/** With a larger heading error than this, the body turns on the spot. */
const SPOT_TURN: Radians = 0.7;

/** In units: how far ahead the clearance of each candidate bearing is measured. */
const PROBE_DISTANCE = 3;
/** In degrees: candidate bearings lie up to this far from the target's, `SWERVE_STEP` apart. */
const MAX_SWERVE = 60;
const SWERVE_STEP = 4;
/** The weight of the squared swerve, in radians, against the squared shortfall of clearance. */
const SWERVE_COST = 4;

const STUCK_AFTER_MOVES = 30;
const BACK_OFF_MOVES = 6;

/**
 * Steers towards a nearby waypoint while keeping clear of walls. It allows for a robot's lag, and backs off when it is
 * stuck.
 */
export class LocalPlanner {
  private readonly wallX = new Float64Array(RAYS);
  private readonly wallY = new Float64Array(RAYS);
  private wallPoints = 0;
  private last?: { readonly heading: Radians; readonly turn: Radians };
  private pendingTurn: Radians = 0;
  private anchor?: Point;
  private movesAtAnchor = 0;

  steer(pose: Pose, target: Point | undefined, observation: Observation): Displacement {
    if (this.last) {
      const turned = wrapAngle(pose.heading - this.last.heading);
      this.pendingTurn = PENDING_TURN_DECAY * (this.pendingTurn + this.last.turn - turned);
    }
    const arc = target ? this.towards(pose, target, observation) : AT_REST;
    this.last = { heading: pose.heading, turn: arc.turn };
    return arc;
  }

  private towards(pose: Pose, target: Point, observation: Observation): Displacement {
    if (this.isStuck(pose)) return { forward: -0.5, turn: 0 };
    this.collectWallPoints(observation);
    const ahead = relative(pose, { x: target.x, y: target.y, heading: 0 });
    const bearing = this.clearestBearingNear(Math.atan2(ahead.y, ahead.x));
    // Lag compensation: a robot has yet to make the last few turns, and commanding them again would overshoot.
    const turn = clamp(TURN_GAIN * wrapAngle(bearing - this.pendingTurn), -FULL_TURN, FULL_TURN);
    const aligned = 1 - (bearing / SPOT_TURN) ** 2;
    const speedForClearance = clamp(0.3 + (this.clearanceAt(PROBE_DISTANCE, 0) - BODY_RADIUS) / 3, 0.3, 1);
    return { forward: clamp(aligned * speedForClearance, 0, 1 - Math.abs(turn) / FULL_TURN), turn };
  }

  /** True for `BACK_OFF_MOVES` after every `STUCK_AFTER_MOVES` without progress. */
  private isStuck(position: Point): boolean {
    const backedOff = this.movesAtAnchor === STUCK_AFTER_MOVES + BACK_OFF_MOVES;
    const progressed =
      !this.anchor || (this.movesAtAnchor < STUCK_AFTER_MOVES && distance(this.anchor, position) > 2);
    if (backedOff || progressed) [this.anchor, this.movesAtAnchor] = [position, 0];
    return ++this.movesAtAnchor > STUCK_AFTER_MOVES;
  }

  /** The bearing that best trades clearance, a short way ahead, against deviation from `wanted`. */
  private clearestBearingNear(wanted: Radians): Radians {
    let best = wanted;
    let bestScore = -Infinity;
    for (let swerve = -MAX_SWERVE; swerve <= MAX_SWERVE; swerve += SWERVE_STEP) {
      const ray = (Math.round(wanted / DEGREE) + swerve + RAYS) % RAYS;
      const clearance = this.clearanceAt(PROBE_DISTANCE * RAY_X[ray], PROBE_DISTANCE * RAY_Y[ray]);
      const score = -((MAX_CLEARANCE - clearance) ** 2) - SWERVE_COST * (swerve * DEGREE) ** 2;
      if (score > bestScore) [best, bestScore] = [ray * DEGREE, score];
    }
    return wrapAngle(best);
  }

  private collectWallPoints({ ranges, hitsOpponent }: Observation): void {
    this.wallPoints = 0;
    for (let ray = 0; ray < ranges.length; ray += 4) {
      if (ranges[ray] > PROBE_DISTANCE + MAX_CLEARANCE || hitsOpponent[ray]) continue;
      this.wallX[this.wallPoints] = ranges[ray] * RAY_X[ray];
      this.wallY[this.wallPoints++] = ranges[ray] * RAY_Y[ray];
    }
  }

  /** The distance from a point in the body's frame to the nearest wall point. */
  private clearanceAt(x: number, y: number): number {
    let least = MAX_CLEARANCE ** 2;
    for (let point = 0; point < this.wallPoints; point++) {
      const squared = (this.wallX[point] - x) ** 2 + (this.wallY[point] - y) ** 2;
      if (squared < least) least = squared;
    }
    return Math.sqrt(least);
  }
}

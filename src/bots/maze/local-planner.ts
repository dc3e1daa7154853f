import { clamp, DEGREE, distance, type Point, type Pose, relative, wrapAngle } from '../../core/geometry.js';
import { AT_REST, type Displacement } from '../../core/kinematics.js';
import { RAY_X, RAY_Y, RAYS } from '../../core/scan.js';
import type { Radians } from '../../core/units.js';
import { MAX_CLEARANCE } from './cost-map.js';
import { BODY_RADIUS, type Sight } from './observation.js';

/** With both motors at 10, a move is 1 unit forward; with them at -10 and 10, this much of a turn. */
export const FULL_TURN: Radians = 0.2;
const TURN_GAIN = 0.3;
/** The share of a turn not yet seen to happen that is still expected one move later. */
const STILL_EXPECTED = 0.85;
/** Facing this far from where it should, the body turns on the spot. */
const SPOT_TURN: Radians = 0.7;

/** How far ahead the body feels for room. */
const PROBE = 3;
const MAX_SWERVE = 60;
const SWERVE_STEP = 4;
/** What a swerve of one radian must save in squared lack of room. In a tight spot, room matters most. */
const SWERVE_COST = 4;

const STUCK_AFTER_MOVES = 30;
const BACK_OFF_MOVES = 6;

/** Steers towards a nearby point along the middle of the corridor, on robots that obey late or not at all. */
export class Driver {
  private readonly wallX = new Float64Array(RAYS);
  private readonly wallY = new Float64Array(RAYS);
  private wallPoints = 0;
  private last?: { readonly heading: Radians; readonly turn: Radians };
  private turnToCome: Radians = 0;
  private anchor?: Point;
  private movesAtAnchor = 0;

  steer(pose: Pose, target: Point | undefined, sight: Sight): Displacement {
    if (this.last) {
      const turned = wrapAngle(pose.heading - this.last.heading);
      this.turnToCome = STILL_EXPECTED * (this.turnToCome + this.last.turn - turned);
    }
    const arc = target ? this.towards(pose, target, sight) : AT_REST;
    this.last = { heading: pose.heading, turn: arc.turn };
    return arc;
  }

  private towards(pose: Pose, target: Point, sight: Sight): Displacement {
    if (this.isStuck(pose)) return { forward: -0.5, turn: 0 };
    this.noteWalls(sight);
    const ahead = relative(pose, { x: target.x, y: target.y, heading: 0 });
    const bearing = this.roomiestNear(Math.atan2(ahead.y, ahead.x));
    // A robot has yet to make the last few turns asked of it. Asking for them again would overshoot.
    const turn = clamp(TURN_GAIN * wrapAngle(bearing - this.turnToCome), -FULL_TURN, FULL_TURN);
    const aligned = 1 - (bearing / SPOT_TURN) ** 2;
    const roomy = clamp(0.3 + (this.roomAt(PROBE, 0) - BODY_RADIUS) / 3, 0.3, 1);
    return { forward: clamp(aligned * roomy, 0, 1 - Math.abs(turn) / FULL_TURN), turn };
  }

  /** True for a few moves after every long spell without progress. */
  private isStuck(position: Point): boolean {
    const backedOff = this.movesAtAnchor === STUCK_AFTER_MOVES + BACK_OFF_MOVES;
    const progressed =
      !this.anchor || (this.movesAtAnchor < STUCK_AFTER_MOVES && distance(this.anchor, position) > 2);
    if (backedOff || progressed) [this.anchor, this.movesAtAnchor] = [position, 0];
    return ++this.movesAtAnchor > STUCK_AFTER_MOVES;
  }

  /** The bearing close to `wanted` that leads to the most room, a short way on. */
  private roomiestNear(wanted: Radians): Radians {
    let best = wanted;
    let bestScore = -Infinity;
    for (let swerve = -MAX_SWERVE; swerve <= MAX_SWERVE; swerve += SWERVE_STEP) {
      const ray = (Math.round(wanted / DEGREE) + swerve + RAYS) % RAYS;
      const room = this.roomAt(PROBE * RAY_X[ray], PROBE * RAY_Y[ray]);
      const score = -((MAX_CLEARANCE - room) ** 2) - SWERVE_COST * (swerve * DEGREE) ** 2;
      if (score > bestScore) [best, bestScore] = [ray * DEGREE, score];
    }
    return wrapAngle(best);
  }

  private noteWalls({ ranges, hitsOpponent }: Sight): void {
    this.wallPoints = 0;
    for (let ray = 0; ray < ranges.length; ray += 4) {
      if (ranges[ray] > PROBE + MAX_CLEARANCE || hitsOpponent[ray]) continue;
      this.wallX[this.wallPoints] = ranges[ray] * RAY_X[ray];
      this.wallY[this.wallPoints++] = ranges[ray] * RAY_Y[ray];
    }
  }

  /** From a point, given as seen from the body, to the nearest wall. */
  private roomAt(x: number, y: number): number {
    let least = MAX_CLEARANCE ** 2;
    for (let point = 0; point < this.wallPoints; point++) {
      const squared = (this.wallX[point] - x) ** 2 + (this.wallY[point] - y) ** 2;
      if (squared < least) least = squared;
    }
    return Math.sqrt(least);
  }
}

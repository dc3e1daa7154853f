import { compose, ORIGIN, type Point, type Pose, relative } from '../core/geometry.js';
import type { PoseSample, Sample, ScanSample } from '../core/robot.js';
import type { Metres, Seconds } from '../core/units.js';
import type { RobotModel } from '../rig/model.js';
import { afterMotion, type Belief, beliefAt, type Drift, fuse, positionSpread } from './belief.js';
import { add, diagonal, outer } from './matrix.js';
import { Odometry } from './odometry.js';
import { matchScan } from './scan-match.js';
import { type Sighting, sightingOf } from './sighting.js';
import type { Surfaces } from './surfaces.js';
import { type Beam, straighten } from './sweep.js';

const CALIBRATED: Drift = {
  alongPerMetre: 0.008,
  headingPerMetre: 0.06,
  headingPerRadian: 0.015,
  positionPerRadian: 0.001,
};
/** How well a person sets a robot on its start. */
const PLACING = { position: 0.01, heading: 0.05 };
const SWEEP: Seconds = 0.1;
/** How far the lidar's clock and the board's may be out of step. */
const TIMING_ERROR: Seconds = 0.004;
const FEWEST_BEAMS = 20;
const BEAMS_TO_MATCH = 150;
const LEAST_AGREEMENT = 0.6;
const BAD_SWEEPS_UNTIL_LOST = 3;
const MOST_WAITING_SAMPLES = 500;

/** A disc where beams are expected to hit something that is not on the map: another robot. */
export interface Mask extends Point {
  readonly radius: Metres;
}

/**
 * Keeps one robot's pose on the map, from a known start. Maze cells look alike, so it never guesses: when
 * the scans stop agreeing with the map, it says that it is lost.
 */
export class Localiser {
  readonly odometry: Odometry;
  /** What the last sweep saw. */
  sighting: Sighting = { time: -Infinity, onWalls: [], unmapped: [] };
  private belief: Belief;
  /** The moment that `belief` is for, and the odometry then. */
  private anchor = { time: -Infinity, odometry: ORIGIN };
  private waiting: ScanSample[] = [];
  private readonly fixes: PoseSample[] = [];
  private badSweeps = 0;
  private confirmed = false;
  private readonly drift: Drift;

  constructor(
    private readonly model: RobotModel,
    private readonly surfaces: Surfaces,
    start: Pose,
    private readonly masks: () => readonly Mask[],
  ) {
    this.odometry = new Odometry(model);
    this.belief =
      model.lidar || model.marker
        ? beliefAt(start, PLACING.position, PLACING.heading)
        : beliefAt(start, 1e-3, 1e-3);
    this.drift = scaleDrift(CALIBRATED, (model.calibrated ? 1 : 2) * (model.ticksPerTurn ? 1 : 4));
  }

  /** The pose at the time of the newest wheel sample. */
  get pose(): Pose {
    return compose(this.belief.pose, relative(this.anchor.odometry, this.odometry.latest.pose));
  }

  /** The position's standard deviation. */
  get spread(): Metres {
    return positionSpread(this.belief);
  }

  get lost(): 'scans disagree' | 'drifted' | undefined {
    if (this.badSweeps >= (this.confirmed ? BAD_SWEEPS_UNTIL_LOST : 1)) return 'scans disagree';
    return this.spread > this.model.radius / 2 ? 'drifted' : undefined;
  }

  take(sample: Sample): void {
    if (sample.kind === 'scan') {
      if (this.waiting.push(sample) > MOST_WAITING_SAMPLES) this.waiting.shift();
      return;
    }
    if (sample.kind === 'pose') this.fixes.push(sample);
    if (sample.kind !== 'wheels') return;
    this.odometry.add(sample);
    while (this.fixes[0]?.time <= sample.time) this.fix(this.fixes.splice(0, 1)[0]);
    const sweep = this.takeSweepBefore(sample.time);
    if (sweep) this.correct(sweep, sample.time);
    else if (sample.time - this.anchor.time > 2 * SWEEP) this.moveAnchor(sample.time);
  }

  /** A full sweep's samples, once odometry has caught up with them. */
  private takeSweepBefore(time: Seconds): ScanSample[] | undefined {
    const count = this.waiting.findLastIndex((sample) => endOf(sample) <= time) + 1;
    if (count === 0 || endOf(this.waiting[count - 1]) - this.waiting[0].time < SWEEP) return undefined;
    // A link that stalls and then flushes brings readings too old to place.
    return this.waiting.splice(0, count).filter((sample) => sample.time > time - 3 * SWEEP);
  }

  private moveAnchor(time: Seconds): void {
    const odometry = this.odometry.poseAt(time);
    this.belief = afterMotion(this.belief, relative(this.anchor.odometry, odometry), this.drift);
    this.anchor = { time, odometry };
  }

  private fix({ time, pose, noise }: PoseSample): void {
    if (time > this.anchor.time) this.moveAnchor(time);
    const since = relative(this.odometry.poseAt(time), this.anchor.odometry);
    this.belief = fuse(this.belief, beliefAt(compose(pose, since), noise.position, noise.heading));
  }

  private correct(sweep: readonly ScanSample[], time: Seconds): void {
    this.moveAnchor(time);
    const mount = this.model.lidar?.mount ?? ORIGIN;
    const beams = this.withoutRobots(straighten(sweep, mount, (at) => this.odometry.poseAt(at), time));
    if (beams.length < FEWEST_BEAMS) return;

    const stride = Math.max(1, Math.floor(beams.length / BEAMS_TO_MATCH));
    const chosen = beams.filter((_, index) => index % stride === 0);
    const { belief, agreement } = matchScan(this.belief, chosen, this.surfaces, this.sharedError(time));
    const agrees = agreement >= LEAST_AGREEMENT;
    if (agrees) this.belief = belief;
    this.confirmed ||= agrees;
    this.badSweeps = agrees ? 0 : this.badSweeps + 1;
    this.sighting = sightingOf(endOf(sweep[sweep.length - 1]), this.belief.pose, beams, this.surfaces);
  }

  private sharedError(time: Seconds): Belief['covariance'] {
    const motion = relative(this.odometry.poseAt(time - SWEEP), this.odometry.latest.pose);
    const share = TIMING_ERROR / SWEEP;
    const { heading } = this.belief.pose;
    const timing = outer([share * motion.x * Math.cos(heading), share * motion.x * Math.sin(heading), 0]);
    return add(timing, diagonal(1e-3 ** 2, 1e-3 ** 2, 2e-3 ** 2 + (share * motion.heading) ** 2));
  }

  /** Drops the beams that hit this robot's own parts, or another robot. */
  private withoutRobots(beams: Beam[]): Beam[] {
    const masks = this.masks().map((mask) => ({
      ...relative(this.belief.pose, { x: mask.x, y: mask.y, heading: 0 }),
      radius: mask.radius,
    }));
    masks.push({ ...ORIGIN, radius: 0.8 * this.model.radius });
    return beams.filter((beam) =>
      masks.every(({ x, y, radius }) => (beam.x - x) ** 2 + (beam.y - y) ** 2 > radius * radius),
    );
  }
}

function endOf(sample: ScanSample): Seconds {
  return sample.time + (sample.ranges.length - 1) * sample.timeStep;
}

function scaleDrift(drift: Drift, factor: number): Drift {
  return {
    alongPerMetre: drift.alongPerMetre * factor,
    headingPerMetre: drift.headingPerMetre * factor,
    headingPerRadian: drift.headingPerRadian * factor,
    positionPerRadian: drift.positionPerRadian * factor,
  };
}

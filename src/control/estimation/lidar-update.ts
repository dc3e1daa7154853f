import { distance, type Pose, relative } from '../../core/geometry.js';
import { AT_REST, type Twist } from '../../core/kinematics.js';
import type { ScanSample } from '../../core/robot.js';
import type { Radians, Seconds } from '../../core/units.js';
import { LOCAL_MAP_STD_DEV, MAP_STD_DEV } from '../map-error.js';
import { type ClassifiedScan, classifyScan, EMPTY_SCAN } from './classified-scan.js';
import { DepthImage } from './depth-image.js';
import {
  mahalanobisSquared,
  type PoseWithCovariance,
  poseWithStdDev,
  update,
  withSharedError,
} from './ekf.js';
import type { GlobalLocalisation } from './global-localisation.js';
import { add, apply, diagonal, dot, type Matrix, outer, type Vector } from './matrix.js';
import type { MeasurementUpdate, UpdateContext } from './measurement-update.js';
import { MountEstimate, type MountStdDev } from './mount-estimate.js';
import type { Obstacle } from './moving-obstacles.js';
import { ObstacleMap } from './obstacle-map.js';
import { PoseHypotheses, type PoseHypothesis } from './pose-hypotheses.js';
import { RangeBias, type RangeStdDev } from './range-bias.js';
import { type Beam, deskew, endOf, isMasked, type Mask, type SpareBeams, Sweeps } from './sweep.js';
import { type AxisResidual, TimeOffset } from './time-offset.js';

const FEWEST_BEAMS = 20;
/** How far one sweep's timestamps may be out, beyond the offset that they all share. */
const TIMING_JITTER: Seconds = 0.003;
/** By how much misplaced walls turn one fix against the last. */
const LOCAL_HEADING_STD_DEV: Radians = 0.005;
/** How often the other robots' places are noted. A mask covers about this much of a robot's past. */
const MASK_PERIOD: Seconds = 0.09;

/** Inlier ratios, as shares of their moving average. */
const GOOD_FIT = 0.88;
const FAIR_FIT = 0.7;
const LEAST_FIT = 0.55;
/** A lost robot is found when this many sweeps in a row agree. */
const SWEEPS_TO_CONFIRM = 2;
/** Looking everywhere takes a tenth of a second or so, so it is done on only some of the sweeps. */
const SWEEPS_BETWEEN_WIDE_SEARCHES = 8;

/** How far a lidar may be from what is stated of it. That much is learnt as the robot drives. */
export type LidarStdDev = MountStdDev & RangeStdDev;

/** Scan-to-map matching on each turn of a lidar, with relocalisation when the scans stop fitting. */
export class LidarUpdate implements MeasurementUpdate {
  scan: ClassifiedScan = EMPTY_SCAN;
  /** How long a turn takes. */
  period: Seconds = 0.1;
  readonly offset = new TimeOffset();
  readonly mount: MountEstimate;
  readonly rangeBias: RangeBias;
  private readonly seen = new ObstacleMap(Infinity);
  private readonly sweeps = new Sweeps();
  private readonly spareBeams: SpareBeams = [];
  private masks: { readonly time: Seconds; readonly discs: readonly Mask[] }[] = [];
  /** The inlier ratio's moving average. It depends on how much of the place the map leaves out. */
  private meanFit = 0.95;
  /** Sweeps that must still agree before the pose is trusted. */
  private sweepsToConfirm = 1;
  private sweepsLost = 0;

  constructor(
    mount: Pose,
    stdDev: LidarStdDev,
    private readonly context: UpdateContext,
    /** Where the robot's start is not known. */
    private readonly search?: GlobalLocalisation,
  ) {
    this.mount = new MountEstimate(mount, stdDev, context.radius);
    this.rangeBias = new RangeBias(stdDev, context.surfaces);
  }

  /** What is on no map. It includes what has come too near for the lidar to see. */
  get obstacles(): readonly Obstacle[] {
    return this.seen.points;
  }

  get heardAt(): Seconds {
    return this.scan.time;
  }

  get agrees(): boolean {
    return this.sweepsToConfirm === 0;
  }

  add(sample: ScanSample): void {
    this.sweeps.add(sample);
  }

  catchUp(now: Seconds): void {
    const { filter, odometry, surfaces } = this.context;
    const late = this.offset.value;
    const sweep = this.sweeps.takeBy(now + late);
    if (sweep || now - (this.masks.at(-1)?.time ?? -Infinity) > 1.5 * MASK_PERIOD) this.noteMasks(now);
    if (!sweep) return;
    const stamp = endOf(sweep[sweep.length - 1]);
    const time = stamp - late;
    if (!filter.remembers(time)) return;
    this.period = stamp - sweep[0].time;
    const prior = filter.at(time);
    const masks = this.masksSince(sweep[0].time - late, prior.pose);
    const ownBody = { x: 0, y: 0, radius: 0.8 * this.context.radius };
    const returns = deskew(
      sweep,
      this.mount.value,
      (at) => odometry.at(at - late).pose,
      stamp,
      [ownBody],
      this.spareBeams,
    );
    this.rangeBias.correct(returns);
    if (this.search && !this.search.found) {
      this.find(this.search, time, returns);
      return;
    }
    const beams = returns.filter(({ x, y }) => !isMasked(x, y, masks));
    if (beams.length < FEWEST_BEAMS) return;
    const { pose } = this.correct(time, prior, beams);
    this.scan = classifyScan(time, pose, beams, surfaces);
    this.seen.addSweep(time, new DepthImage(pose, this.mount.value, returns), this.scan.unmapped);
  }

  private find(search: GlobalLocalisation, time: Seconds, returns: readonly Beam[]): void {
    if (returns.length < FEWEST_BEAMS) return;
    this.scan = { ...EMPTY_SCAN, time };
    const place = search.take(returns);
    if (!place) return;
    this.context.filter.restart(time, poseWithStdDev(place.pose, MAP_STD_DEV, LOCAL_HEADING_STD_DEV));
    this.meanFit = place.fit;
  }

  private correct(time: Seconds, prior: PoseWithCovariance, beams: readonly Beam[]): PoseWithCovariance {
    const { filter, odometry, surfaces } = this.context;
    const twist = this.twistBefore(time);
    const timing = Math.hypot(TIMING_JITTER, this.offset.stdDev);
    const shared = this.sharedError(time, prior.pose, twist, timing);
    const hypotheses = new PoseHypotheses(
      { pose: prior.pose, covariance: add(prior.covariance, shared) },
      beams,
      surfaces,
    );
    // What was placed by a pose that is in doubt may be anywhere.
    if (!this.agrees) this.seen.clear();
    const { hypothesis, settled } = this.choose(hypotheses);
    const usable = hypothesis.fit >= LEAST_FIT * this.meanFit;
    const jumped = usable && !hypothesis.expected;

    if (!usable || jumped)
      this.sweepsToConfirm = this.heardAt === -Infinity && settled ? 0 : SWEEPS_TO_CONFIRM;
    else if (this.sweepsToConfirm > 0)
      this.sweepsToConfirm = settled ? this.sweepsToConfirm - 1 : SWEEPS_TO_CONFIRM;
    this.sweepsLost = this.agrees ? 0 : this.sweepsLost + 1;
    if (this.agrees) this.meanFit += 0.1 * (Math.max(0.6, hypothesis.fit) - this.meanFit);

    if (usable) this.context.onFix(time, hypothesis.pose);
    if (usable) odometry.adapt(surpriseOf(prior, hypothesis.pose, shared));
    if (usable && !jumped) {
      this.learnOffset(time, prior, hypothesis, twist);
      const fix = { pose: hypothesis.pose, covariance: shared, odometry: odometry.at(time) };
      // Sweeps from one place all say the same of the ranges, so one for each leg is enough.
      if (this.agrees && this.mount.take(fix)) this.rangeBias.learn(hypothesis.pose, beams);
    } else {
      this.offset.reset();
      this.mount.dropLeg();
    }

    const measurement = withSharedError(hypothesis.measurement, shared);
    if (!jumped) {
      // A poor fit still has a say where odometry knows even less.
      if (usable || (hypotheses.loose && hypothesis.expected)) return filter.apply(time, measurement, prior);
      return prior;
    }
    const estimate = update(poseWithStdDev(hypothesis.pose, surfaces.reach, 0.1), measurement);
    filter.restart(time, estimate);
    return estimate;
  }

  /** Widens the search only as the fit worsens. `settled` says that no better place is to be expected. */
  private choose(hypotheses: PoseHypotheses): { hypothesis: PoseHypothesis; settled: boolean } {
    const fits = ({ fit }: PoseHypothesis, share: number): boolean => fit >= share * this.meanFit;
    let hypothesis = hypotheses.tracked;
    if (hypotheses.loose || !fits(hypothesis, GOOD_FIT)) [hypothesis] = hypotheses.search('slipped');
    if (!fits(hypothesis, this.agrees && hypothesis.expected ? FAIR_FIT : GOOD_FIT))
      [hypothesis] = hypotheses.search('nearby');
    if (hypotheses.loose) hypothesis = hypotheses.refineAlongCorridor(hypothesis);
    if (fits(hypothesis, GOOD_FIT)) return { hypothesis, settled: true };
    if (this.agrees || (this.sweepsLost % SWEEPS_BETWEEN_WIDE_SEARCHES > 0 && this.sweepsLost !== 2))
      return { hypothesis, settled: this.sweepsToConfirm < SWEEPS_TO_CONFIRM && fits(hypothesis, FAIR_FIT) };

    const [best, ...rivals] = hypotheses.search('everywhere');
    const far = (other: PoseHypothesis): boolean =>
      distance(best.pose, other.pose) > this.context.surfaces.reach;
    const unique = !rivals.some((rival) => far(rival) && rival.fit > best.fit - 0.03);
    if (fits(best, GOOD_FIT) && best.fit > hypothesis.fit)
      return { hypothesis: unique ? best : hypothesis, settled: unique };
    return { hypothesis, settled: fits(hypothesis, FAIR_FIT) };
  }

  /** What is wrong with all the beams alike: the map, their timing, and the odometry that deskewed them. */
  private sharedError(time: Seconds, { heading }: Pose, twist: Twist, timing: Seconds): Matrix {
    const { odometry, surfaces, tracked, quantisation } = this.context;
    const [start, end] = [odometry.at(time - this.period), odometry.at(time)];
    const along = Math.sqrt((timing * twist.forward) ** 2 + (end.along - start.along) / 3);
    const turn = (timing * twist.turn) ** 2 + (end.heading - start.heading) / 3;
    const map = (tracked ? MAP_STD_DEV : surfaces.noise / 12) ** 2;
    return add(
      outer([along * Math.cos(heading), along * Math.sin(heading), 0]),
      add(diagonal(map, map, 2e-3 ** 2 + turn), quantisation),
    );
  }

  /** The mean over the sweep that ended at `time`. A log's scans take no time, and show no motion. */
  private twistBefore(time: Seconds): Twist {
    const { odometry } = this.context;
    const { x, heading } = relative(odometry.at(time - this.period).pose, odometry.at(time).pose);
    return this.period > 0 ? { forward: x / this.period, turn: heading / this.period } : AT_REST;
  }

  private learnOffset(
    time: Seconds,
    prior: PoseWithCovariance,
    { pose }: PoseHypothesis,
    twist: Twist,
  ): void {
    const { heading } = prior.pose;
    const error = this.sharedError(time, prior.pose, twist, TIMING_JITTER);
    const residual = relative(prior.pose, pose);
    const along = (axis: Vector, rate: number, value: number): AxisResidual => ({
      rate,
      residual: value,
      priorVariance: dot(axis, apply(prior.covariance, axis)),
      scanVariance: dot(axis, apply(error, axis)),
    });
    this.offset.update(
      [
        along([Math.cos(heading), Math.sin(heading), 0], twist.forward, residual.x),
        along([0, 0, 1], twist.turn, residual.heading),
      ],
      this.period,
    );
  }

  private noteMasks(time: Seconds): void {
    if (this.masks.push({ time, discs: this.context.masks() }) > 4) this.masks.shift();
  }

  /** Wherever the other robots were during the sweep, in the frame of `pose`. */
  private masksSince(start: Seconds, pose: Pose): Mask[] {
    const masks: Mask[] = [];
    for (const { time, discs } of this.masks) {
      if (time < start + MASK_PERIOD / 2 && time < this.context.odometry.latest.time) continue;
      for (const disc of discs) {
        const { x, y } = relative(pose, { x: disc.x, y: disc.y, heading: 0 });
        masks.push({ x, y, radius: disc.radius });
      }
    }
    return masks;
  }
}

/** The squared residual of a fix over its variance, for each of its three axes. The map's error is none of the wheels' doing. */
function surpriseOf(prior: PoseWithCovariance, fix: Pose, shared: Matrix): number {
  const map = diagonal(LOCAL_MAP_STD_DEV ** 2, LOCAL_MAP_STD_DEV ** 2, LOCAL_HEADING_STD_DEV ** 2);
  return mahalanobisSquared(prior, fix, add(shared, map)) / 3;
}

import { type Pose, relative } from '../../core/geometry.js';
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
import { MaskHistory } from './mask-history.js';
import { MatchMonitor } from './match-monitor.js';
import { add, apply, diagonal, dot, type Matrix, outer, type Vector } from './matrix.js';
import type { MeasurementUpdate, UpdateContext } from './measurement-update.js';
import { MountEstimate, type MountStdDev } from './mount-estimate.js';
import type { Obstacle } from './moving-obstacles.js';
import { ObstacleMap } from './obstacle-map.js';
import { PoseHypotheses, type PoseHypothesis } from './pose-hypotheses.js';
import { RangeBias, type RangeStdDev } from './range-bias.js';
import { type Beam, type BeamBuffer, deskew, endOfSweep, isMasked, ownBodyMask, Sweeps } from './sweep.js';
import { type AxisResidual, TimeOffset } from './time-offset.js';

const MIN_BEAMS = 20;
/** How far one sweep's timestamps may be out, beyond the offset that they all share. */
const TIMING_JITTER: Seconds = 0.003;
/** The heading error between consecutive fixes that misplaced walls cause. */
const LOCAL_HEADING_STD_DEV: Radians = 0.005;

/** The prior uncertainty of a lidar's mount and range bias, which are estimated as the robot drives. */
export type LidarStdDev = MountStdDev & RangeStdDev;

/** Scan-to-map matching on each turn of a lidar, with relocalisation when the scans stop fitting. */
export class LidarUpdate implements MeasurementUpdate {
  scan: ClassifiedScan = EMPTY_SCAN;
  /** How long a turn takes. */
  period: Seconds = 0.1;
  readonly offset = new TimeOffset();
  readonly mount: MountEstimate;
  readonly rangeBias: RangeBias;
  private readonly obstacleMap = new ObstacleMap(Infinity);
  private readonly sweeps = new Sweeps();
  private readonly beamBuffer: BeamBuffer = [];
  private readonly masks: MaskHistory;
  private readonly monitor: MatchMonitor;

  constructor(
    mount: Pose,
    stdDev: LidarStdDev,
    private readonly context: UpdateContext,
    /** Present when the robot's start is not known. */
    private readonly search?: GlobalLocalisation,
  ) {
    this.mount = new MountEstimate(mount, stdDev, context.radius);
    this.rangeBias = new RangeBias(stdDev, context.surfaces);
    this.masks = new MaskHistory(context);
    this.monitor = new MatchMonitor(context.surfaces.reach);
  }

  /** The obstacles that are not on the map, including those that are now too near for the lidar to see. */
  get obstacles(): readonly Obstacle[] {
    return this.obstacleMap.points;
  }

  get lastMeasuredAt(): Seconds {
    return this.scan.time;
  }

  get isConsistent(): boolean {
    return this.monitor.isConfirmed;
  }

  add(sample: ScanSample): void {
    this.sweeps.add(sample);
  }

  applyUntil(now: Seconds): void {
    const { filter, odometry, surfaces } = this.context;
    const late = this.offset.value;
    const sweep = this.sweeps.takeBy(now + late);
    if (sweep || this.masks.isStale(now)) this.masks.record(now);
    if (!sweep) return;
    const stamp = endOfSweep(sweep);
    const time = stamp - late;
    if (!filter.covers(time)) return;
    this.period = stamp - sweep[0].time;
    const prior = filter.at(time);
    const masks = this.masks.since(sweep[0].time - late, prior.pose);
    const ownBody = ownBodyMask(this.context.radius);
    const returns = deskew(
      sweep,
      this.mount.value,
      (at) => odometry.at(at - late).pose,
      stamp,
      [ownBody],
      this.beamBuffer,
    );
    this.rangeBias.correct(returns);
    if (this.search && !this.search.found) {
      this.localiseGlobally(this.search, time, returns);
      return;
    }
    const beams = returns.filter(({ x, y }) => !isMasked(x, y, masks));
    if (beams.length < MIN_BEAMS) return;
    const { pose } = this.correct(time, prior, beams);
    this.scan = classifyScan(time, pose, beams, surfaces);
    this.obstacleMap.addSweep(time, new DepthImage(pose, this.mount.value, returns), this.scan.unmapped);
  }

  private localiseGlobally(search: GlobalLocalisation, time: Seconds, returns: readonly Beam[]): void {
    if (returns.length < MIN_BEAMS) return;
    this.scan = { ...EMPTY_SCAN, time };
    const place = search.take(returns);
    if (!place) return;
    this.context.filter.restart(time, poseWithStdDev(place.pose, MAP_STD_DEV, LOCAL_HEADING_STD_DEV));
    this.monitor.meanFit = place.fit;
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
    // Obstacles that were placed with an unconfirmed pose could be anywhere.
    if (!this.isConsistent) this.obstacleMap.clear();
    const { hypothesis, usable, jumped } = this.monitor.select(hypotheses, this.lastMeasuredAt === -Infinity);

    if (usable) {
      this.context.onFix(time, hypothesis.pose);
      odometry.adapt(nisOf(prior, hypothesis.pose, shared));
    }
    if (usable && !jumped) {
      this.learnOffset(time, prior, hypothesis, twist);
      const fix = { pose: hypothesis.pose, covariance: shared, odometry: odometry.at(time) };
      // Sweeps from one place carry the same information on the range bias, so use one for each leg of the drive.
      if (this.isConsistent && this.mount.take(fix)) this.rangeBias.learn(hypothesis.pose, beams);
    } else {
      this.offset.reset();
      this.mount.dropLeg();
    }

    const measurement = withSharedError(hypothesis.measurement, shared);
    if (!jumped) {
      // A poor fit is still applied when odometry is even less certain.
      if (usable || (hypotheses.isPriorWide && hypothesis.isInGate))
        return filter.apply(time, measurement, prior);
      return prior;
    }
    const estimate = update(poseWithStdDev(hypothesis.pose, surfaces.reach, 0.1), measurement);
    filter.restart(time, estimate);
    return estimate;
  }

  /**
   * The covariance of the errors that all of a sweep's beams share: the map's, their timing's, and that of the
   * odometry that deskewed them.
   */
  private sharedError(time: Seconds, { heading }: Pose, twist: Twist, timing: Seconds): Matrix {
    const { odometry, surfaces, hasTracker, quantisation } = this.context;
    const [start, end] = [odometry.at(time - this.period), odometry.at(time)];
    const along = Math.sqrt((timing * twist.forward) ** 2 + (end.along - start.along) / 3);
    const turn = (timing * twist.turn) ** 2 + (end.heading - start.heading) / 3;
    const map = (hasTracker ? MAP_STD_DEV : surfaces.noise / 12) ** 2;
    return add(
      outer([along * Math.cos(heading), along * Math.sin(heading), 0]),
      add(diagonal(map, map, 2e-3 ** 2 + turn), quantisation),
    );
  }

  /** The mean velocity over the sweep that ended at `time`. A log's scans are instantaneous, so for them it is zero. */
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
}

/**
 * A fix's normalised innovation squared, for each of its three axes. The map's error is allowed for, since it is
 * not the wheels' fault.
 */
function nisOf(prior: PoseWithCovariance, fix: Pose, shared: Matrix): number {
  const map = diagonal(LOCAL_MAP_STD_DEV ** 2, LOCAL_MAP_STD_DEV ** 2, LOCAL_HEADING_STD_DEV ** 2);
  return mahalanobisSquared(prior, fix, add(shared, map)) / 3;
}

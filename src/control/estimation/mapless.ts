import type { RobotModel } from '../../config/model.js';
import { compose, type Pose, relative, transformBy } from '../../core/geometry.js';
import type { RangeSample, Sample } from '../../core/robot.js';
import type { Metres, Seconds } from '../../core/units.js';
import { Walls } from '../../core/walls.js';
import { DepthImage } from './depth-image.js';
import type { LostReason, StateEstimator } from './estimator.js';
import { Localiser } from './localiser.js';
import type { Obstacle } from './moving-obstacles.js';
import { ObstacleMap } from './obstacle-map.js';
import type { Odometry } from './odometry.js';
import { Surfaces } from './surfaces.js';
import { deskew, endOfSweep, Sweeps } from './sweep.js';

/** A lidar with fewer returns than this is covered, lifted or broken. */
const MIN_RETURNS = 20;
/** Obstacles are kept as far out as the robot drives in this long. */
const HORIZON: Seconds = 2;

/**
 * The estimator for a robot with no map. The pose is the tracker's or else dead reckoning, and everything that its
 * sensors see is an obstacle.
 */
export class MaplessEstimator implements StateEstimator {
  readonly lidar?: { lastMeasuredAt: Seconds; period: Seconds };
  readonly ranges?: { lastMeasuredAt: Seconds };
  private readonly localiser: Localiser;
  private readonly map: ObstacleMap;
  private readonly sweeps = new Sweeps();

  constructor(
    private readonly model: RobotModel,
    readonly start: Pose,
  ) {
    const withoutSensors = { ...model, lidar: undefined, rangeSensors: undefined };
    const noSurfaces = new Surfaces(new Walls([]), model.radius);
    this.localiser = new Localiser(withoutSensors, noSurfaces, start, () => [], { startAnywhere: true });
    this.map = new ObstacleMap(3 * model.radius + HORIZON * model.limits.speed);
    if (model.lidar) this.lidar = { lastMeasuredAt: -Infinity, period: 0.1 };
    if (model.rangeSensors?.length) this.ranges = { lastMeasuredAt: -Infinity };
  }

  get odometry(): Odometry {
    return this.localiser.odometry;
  }

  get tracker(): StateEstimator['tracker'] {
    return this.localiser.tracker;
  }

  get pose(): Pose {
    return this.localiser.pose;
  }

  /** Obstacles drift along with dead reckoning, so its error costs no clearance. */
  get positionStdDev(): Metres {
    return this.tracker ? this.localiser.positionStdDev : 0;
  }

  get localStdDev(): Metres {
    return this.positionStdDev;
  }

  get obstacles(): readonly Obstacle[] {
    return this.map.points;
  }

  get lost(): LostReason | undefined {
    return this.tracker && this.localiser.lost;
  }

  take(sample: Sample): void {
    this.localiser.take(sample);
    if (sample.kind === 'scan') this.sweeps.add(sample);
    else if (sample.kind === 'range') this.markRange(sample);
    else if (sample.kind === 'wheels') this.markSweep(sample.time);
  }

  private markSweep(now: Seconds): void {
    const { lidar, model, odometry } = this;
    const sweep = this.sweeps.takeBy(now);
    if (!sweep || !lidar || !model.lidar) return;
    const time = endOfSweep(sweep);
    const ownBody = { x: 0, y: 0, radius: model.radius };
    const beams = deskew(sweep, model.lidar.mount, (at) => odometry.at(at).pose, time, [ownBody]);
    if (beams.length < MIN_RETURNS) return;
    const pose = this.poseAt(time);
    this.map.addSweep(time, new DepthImage(pose, model.lidar.mount, beams), beams.map(transformBy(pose)));
    lidar.lastMeasuredAt = time;
    lidar.period = time - sweep[0].time;
  }

  private markRange({ time, sensor: index, range }: RangeSample): void {
    const sensor = this.model.rangeSensors?.[index];
    if (!sensor || !this.ranges) return;
    this.ranges.lastMeasuredAt = Math.max(this.ranges.lastMeasuredAt, time);
    this.map.addRange(compose(this.poseAt(time), sensor.mount), sensor, range);
  }

  private poseAt(time: Seconds): Pose {
    const { odometry } = this;
    return compose(this.pose, relative(odometry.latest.pose, odometry.at(time).pose));
  }
}

import type { RobotModel } from '../../config/model.js';
import { DEGREE, isNearPose, norm, type Pose } from '../../core/geometry.js';
import { bySide, type Side, type Wheels } from '../../core/kinematics.js';
import type { Sample, WheelSample } from '../../core/robot.js';
import type { Metres, Radians, Seconds } from '../../core/units.js';
import { LOCAL_MAP_STD_DEV, MAP_STD_DEV } from '../map-error.js';
import { type ClassifiedScan, EMPTY_SCAN } from './classified-scan.js';
import { headingStdDev, type PoseWithCovariance, poseWithStdDev, positionStdDev } from './ekf.js';
import type { LostReason, StateEstimator } from './estimator.js';
import { GlobalLocalisation } from './global-localisation.js';
import { type LidarStdDev, LidarUpdate } from './lidar-update.js';
import { add, diagonal, type Matrix } from './matrix.js';
import type { MeasurementUpdate } from './measurement-update.js';
import { type GrossError, MotionCheck } from './motion-check.js';
import type { Obstacle } from './moving-obstacles.js';
import { Odometry } from './odometry.js';
import { PoseFilter } from './pose-filter.js';
import { type ProcessNoise, processNoiseOf, quantisationOf } from './process-noise.js';
import { RangeUpdate } from './range-update.js';
import { mayHaveOneChannel, Reversals } from './reversals.js';
import type { Surfaces } from './surfaces.js';
import type { Mask } from './sweep.js';
import { TrackerUpdate } from './tracker-update.js';
import { WheelTravel } from './wheel-travel.js';

/** A person sets a robot within 20 mm and 5° of its start. */
const START_STD_DEV = { position: 0.01, heading: 0.05 };
const MAX_START_HEADING_ERROR: Radians = 30 * DEGREE;

/** A robot known only from a log, which gives its odometry as poses. */
export interface LoggedRobot extends Pick<RobotModel, 'radius' | 'lidar' | 'rangeSensors' | 'marker'> {
  readonly processNoise: ProcessNoise;
}

/** Where dead reckoning puts the robot, counted from its start. */
export interface OdometrySample {
  readonly kind: 'odometry';
  readonly time: Seconds;
  readonly pose: Pose;
}

export interface LocaliserOptions {
  /** The start is only roughly known, and the robot need not be on it. */
  readonly startAnywhere?: boolean;
  /** The robot may be anywhere on the map. A first guess chooses between places that look alike. */
  readonly search?: { readonly firstGuess?: Pose };
}

/** A lidar is screwed on within about 5 mm and 2°, and a hobby one's ranges are out by about 1% and 5 mm. */
function lidarStdDevOf(model: RobotModel | LoggedRobot): LidarStdDev {
  // A log does not say how its odometry was made, so the lidar cannot be calibrated against it.
  if ('processNoise' in model) return { position: 0, heading: 0, scale: 0, offset: 0 };
  const share = model.calibrated ? 0.5 : 1;
  return { position: 0.003 * share, heading: 2 * DEGREE * share, scale: 0.01, offset: 0.005 };
}

/** Keeps one robot's pose on the map, from odometry and any mix of a lidar, range sensors and a tracker. */
export class Localiser implements StateEstimator {
  readonly odometry: Odometry;
  readonly lidar?: LidarUpdate;
  readonly tracker?: TrackerUpdate;
  readonly ranges?: RangeUpdate;
  private readonly updates: readonly MeasurementUpdate[];
  private readonly filter: PoseFilter;
  private readonly quantisation: Matrix;
  private readonly wheels?: {
    readonly travel: WheelTravel;
    readonly track: Metres;
    readonly reversals?: Wheels<Reversals>;
  };
  private readonly search?: GlobalLocalisation;
  private readonly motionCheck: MotionCheck;
  private startChecked: boolean;

  constructor(
    private readonly model: RobotModel | LoggedRobot,
    private readonly surfaces: Surfaces,
    readonly start: Pose,
    masks: () => readonly Mask[],
    { startAnywhere = false, search }: LocaliserOptions = {},
  ) {
    const { radius, lidar, marker, rangeSensors = [] } = model;
    const { position, heading } = START_STD_DEV;
    this.quantisation = 'track' in model ? quantisationOf(model) : diagonal(0, 0, 0);
    this.odometry = new Odometry('processNoise' in model ? model.processNoise : processNoiseOf(model));
    this.filter = new PoseFilter(
      this.odometry,
      this.withQuantisation(poseWithStdDev(start, position, heading)),
    );
    if ('track' in model) {
      const reversals = mayHaveOneChannel(model) ? bySide(() => new Reversals()) : undefined;
      this.wheels = { travel: new WheelTravel(model), track: model.track, reversals };
    }

    this.motionCheck = new MotionCheck(
      radius,
      'track' in model && model.ticksPerTurn !== undefined && !model.calibrated,
    );
    const { filter, odometry, quantisation } = this;
    const context = {
      filter,
      odometry,
      surfaces,
      radius,
      hasTracker: marker !== undefined,
      quantisation,
      masks,
      onFix: (time: Seconds, fix: Pose) => this.motionCheck.take(fix, odometry.at(time).pose),
    };
    this.tracker =
      marker && new TrackerUpdate(lidar ? { ...context, onFix() {} } : context, marker.printed !== undefined);
    const firstGuess = (): Pose | undefined =>
      Number.isFinite(this.tracker?.lastMeasuredAt) ? this.pose : search?.firstGuess;
    this.search = lidar && search && new GlobalLocalisation(surfaces, firstGuess);
    this.lidar = lidar && new LidarUpdate(lidar.mount, lidarStdDevOf(model), context, this.search);
    this.ranges = rangeSensors.length > 0 ? new RangeUpdate(rangeSensors, context) : undefined;
    this.updates = [this.tracker, this.lidar, this.ranges].filter((update) => update !== undefined);
    this.startChecked = startAnywhere || search !== undefined || !(lidar || marker);
  }

  /** The pose at the time of the newest odometry. */
  get pose(): Pose {
    return this.filter.latest.pose;
  }

  /** The position's standard deviation, in the direction where it is least known. */
  get positionStdDev(): Metres {
    return norm(this.localStdDev, this.isLocalisedByWalls ? MAP_STD_DEV : 0);
  }

  get localStdDev(): Metres {
    const filtered = positionStdDev(this.withQuantisation(this.filter.latest));
    if (!this.lidar || !this.isLocalisedByWalls) return filtered;
    return norm(filtered, norm(LOCAL_MAP_STD_DEV, this.lidar.mount.positionStdDev));
  }

  get headingStdDev(): Radians {
    return headingStdDev(this.withQuantisation(this.filter.latest));
  }

  /** The sensors that the pose is estimated from, such as `odometry+lidar`. */
  get source(): string {
    const { model, lidar, ranges, tracker } = this;
    const wheels = 'processNoise' in model || model.ticksPerTurn ? 'odometry' : 'motor-model';
    return `${wheels}${lidar ? '+lidar' : ''}${ranges ? '+ranges' : ''}${tracker ? '+tracker' : ''}`;
  }

  /** What its sensors saw last. */
  get scan(): ClassifiedScan {
    if (!this.lidar || !this.ranges) return (this.lidar ?? this.ranges)?.scan ?? EMPTY_SCAN;
    // Range sensors can see what is too low for the lidar.
    const { time, contours, unmapped } = this.lidar.scan;
    const low = this.ranges.scan.unmapped;
    return { time, contours: contours.concat(low.map(({ x, y }) => [x, y])), unmapped: unmapped.concat(low) };
  }

  get obstacles(): readonly Obstacle[] {
    const { lidar, ranges } = this;
    if (!ranges) return lidar?.obstacles ?? [];
    return ranges.scan.unmapped.concat(lidar?.obstacles ?? []);
  }

  get dependsOnStart(): boolean {
    return !this.tracker && (this.search?.candidates.length ?? 0) > 1;
  }

  get grossError(): GrossError | undefined {
    return this.motionCheck.error;
  }

  get lost(): LostReason | undefined {
    if (this.search && !this.search.found)
      return this.search.candidates.length > 1 ? 'ambiguous' : 'not this room';
    if (this.lidar?.isConsistent === false) return this.startChecked ? 'scans disagree' : 'not this arena';
    if (this.tracker?.isConsistent === false) return 'tracker disagrees';
    if (!this.startChecked) return 'not on its start';
    // When there is a better sensor too, range sensors that disagree with it are seeing an obstacle.
    if (this.ranges?.isConsistent === false && this.updates.length === 1) return 'ranges disagree';
    return this.positionStdDev > this.model.radius / 2 ? 'drifted' : undefined;
  }

  take(sample: Sample | OdometrySample): void {
    if (sample.kind === 'scan') this.lidar?.add(sample);
    else if (sample.kind === 'pose') this.tracker?.add(sample);
    else if (sample.kind === 'range') this.ranges?.add(sample);
    else {
      if (sample.kind === 'odometry') this.odometry.moveTo(sample.time, sample.pose);
      else this.roll(sample);
      for (const update of this.updates) update.applyUntil(sample.time);
      this.filter.trimHistory();
      this.startChecked ||= this.isOnStart();
    }
  }

  private roll(sample: WheelSample): void {
    if (!this.wheels) return;
    const { travel, track, reversals } = this.wheels;
    const rolled = travel.since(sample);
    const varianceOf = (side: Side): number =>
      reversals?.[side].varianceOf(sample.time, sample.duty[side], rolled[side]) ?? 0;
    this.odometry.roll(sample.time, rolled, track, varianceOf('left') + varianceOf('right'));
  }

  /**
   * Whether the pose comes from matching scans to built walls. The filter's covariance then omits the map's and the
   * mount's errors.
   */
  private get isLocalisedByWalls(): boolean {
    return this.lidar !== undefined && this.tracker === undefined && this.surfaces.tolerance > 0;
  }

  private withQuantisation({ pose, covariance }: PoseWithCovariance): PoseWithCovariance {
    return { pose, covariance: add(covariance, this.quantisation) };
  }

  private isOnStart(): boolean {
    const { pose, start } = this;
    const reference = this.lidar ?? this.tracker;
    if (!reference?.isConsistent || reference.lastMeasuredAt === -Infinity) return false;
    const position = this.model.radius + 2 * this.surfaces.tolerance;
    return isNearPose(pose, start, { position, heading: MAX_START_HEADING_ERROR });
  }
}

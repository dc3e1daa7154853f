import { DEGREE, distance, type Pose, wrapAngle } from '../core/geometry.js';
import type { Sample } from '../core/robot.js';
import type { Metres, Radians, Seconds } from '../core/units.js';
import type { RobotModel } from '../rig/model.js';
import { beliefAt, headingSpread, positionSpread } from './pose/belief.js';
import { type Drift, driftOf } from './pose/drift.js';
import type { Fixes } from './pose/fixes.js';
import { LidarFixes } from './pose/lidar-fixes.js';
import { Odometry } from './pose/odometry.js';
import { RangeFixes } from './pose/range-fixes.js';
import type { Mask } from './pose/sweep.js';
import { Timeline } from './pose/timeline.js';
import { TrackerFixes } from './pose/tracker-fixes.js';
import { WheelTravel } from './pose/wheel-travel.js';
import { NOTHING_SEEN, type Sighting } from './sighting.js';
import type { Surfaces } from './surfaces.js';

export type { Mask };

/** How well a person sets a robot on its start. */
const PLACING = { position: 0.01, heading: 0.05 };
const MOST_TURNED_AT_START: Radians = 30 * DEGREE;

/** A robot known only from a log, which gives its odometry as poses. */
export interface LoggedRobot extends Pick<RobotModel, 'radius' | 'lidar' | 'rangeSensors' | 'marker'> {
  readonly drift: Drift;
}

/** Where dead reckoning puts the robot, counted from its start. */
export interface OdometrySample {
  readonly kind: 'odometry';
  readonly time: Seconds;
  readonly pose: Pose;
}

export type Lost =
  /** The first scans fit the map nowhere. */
  | 'not this arena'
  /** It is known where the robot is, and that is not its start. */
  | 'not on its start'
  | 'scans disagree'
  | 'tracker disagrees'
  | 'ranges disagree'
  | 'drifted';

/** Keeps one robot's pose on the map, from odometry and any mix of a lidar, range sensors and a tracker. */
export class Localiser {
  readonly odometry: Odometry;
  readonly lidar?: LidarFixes;
  readonly tracker?: TrackerFixes;
  readonly ranges?: RangeFixes;
  private readonly fixes: readonly Fixes[];
  private readonly timeline: Timeline;
  private readonly wheels?: { readonly travel: WheelTravel; readonly track: Metres };
  private startChecked: boolean;

  constructor(
    private readonly model: RobotModel | LoggedRobot,
    surfaces: Surfaces,
    readonly start: Pose,
    masks: () => readonly Mask[],
    { startAnywhere = false } = {},
  ) {
    const { radius, lidar, marker, rangeSensors = [] } = model;
    const senses = Boolean(lidar || marker || rangeSensors.length > 0);
    const placing = senses ? PLACING : { position: 1e-3, heading: 1e-3 };
    this.odometry = new Odometry('drift' in model ? model.drift : driftOf(model));
    this.timeline = new Timeline(this.odometry, beliefAt(start, placing.position, placing.heading));
    if ('track' in model) this.wheels = { travel: new WheelTravel(model), track: model.track };

    const context = { timeline: this.timeline, odometry: this.odometry, surfaces, radius, masks };
    this.tracker = marker && new TrackerFixes(context);
    this.lidar = lidar && new LidarFixes(lidar.mount, context);
    this.ranges = rangeSensors.length > 0 ? new RangeFixes(rangeSensors, context) : undefined;
    this.fixes = [this.tracker, this.lidar, this.ranges].filter((fixes) => fixes !== undefined);
    this.startChecked = startAnywhere || !(lidar || marker);
  }

  /** The pose at the time of the newest odometry. */
  get pose(): Pose {
    return this.timeline.latest.pose;
  }

  /** The position's standard deviation, in the direction where it is least known. */
  get spread(): Metres {
    return positionSpread(this.timeline.latest);
  }

  get headingSpread(): Radians {
    return headingSpread(this.timeline.latest);
  }

  /** Which sensors the pose rests on, such as `odometry+lidar`. */
  get source(): string {
    const { model, lidar, ranges, tracker } = this;
    const wheels = 'drift' in model || model.ticksPerTurn ? 'odometry' : 'motor-model';
    return `${wheels}${lidar ? '+lidar' : ''}${ranges ? '+ranges' : ''}${tracker ? '+tracker' : ''}`;
  }

  /** What its sensors saw last. */
  get sighting(): Sighting {
    if (!this.lidar || !this.ranges) return (this.lidar ?? this.ranges)?.sighting ?? NOTHING_SEEN;
    // Range sensors can see what is too low for the lidar.
    const { time, onWalls, unmapped } = this.lidar.sighting;
    return { time, onWalls, unmapped: unmapped.concat(this.ranges.sighting.unmapped) };
  }

  get lost(): Lost | undefined {
    if (this.lidar?.agrees === false) return this.startChecked ? 'scans disagree' : 'not this arena';
    if (this.tracker?.agrees === false) return 'tracker disagrees';
    if (!this.startChecked) return 'not on its start';
    // Beside a better sensor, range sensors that disagree have met an obstacle.
    if (this.ranges?.agrees === false && this.fixes.length === 1) return 'ranges disagree';
    return this.spread > this.model.radius / 2 ? 'drifted' : undefined;
  }

  take(sample: Sample | OdometrySample): void {
    if (sample.kind === 'scan') this.lidar?.add(sample);
    else if (sample.kind === 'pose') this.tracker?.add(sample);
    else if (sample.kind === 'range') this.ranges?.add(sample);
    else {
      if (sample.kind === 'odometry') this.odometry.reach(sample.time, sample.pose);
      else if (this.wheels)
        this.odometry.roll(sample.time, this.wheels.travel.since(sample), this.wheels.track);
      for (const fixes of this.fixes) fixes.catchUp(sample.time);
      this.timeline.keepUp();
      this.startChecked ||= this.isOnStart();
    }
  }

  private isOnStart(): boolean {
    const { pose, start } = this;
    const witness = this.lidar ?? this.tracker;
    if (!witness?.agrees || witness.heardAt === -Infinity) return false;
    const turned = Math.abs(wrapAngle(pose.heading - start.heading));
    return distance(pose, start) <= this.model.radius && turned <= MOST_TURNED_AT_START;
  }
}

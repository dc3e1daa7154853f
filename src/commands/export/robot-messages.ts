import { compose, ORIGIN, type Pose, relative } from '../../core/geometry.js';
import { AT_REST, forwardKinematics, type Twist } from '../../core/kinematics.js';
import type { Metres, Seconds } from '../../core/units.js';
import type { Entry, RecordedRobot } from '../../record/format.js';
import { baseFrame, type FrameLink, lidarFrame, rangeFrame, sensorFrames } from '../../record/frames.js';
import type { BagTopic } from '../../record/ros/bag-writer.js';
import type { Header, RosPose, RosTwist, RosType } from '../../record/ros/messages.js';
import { transformFromPose } from '../../record/ros/transform.js';

import { RecordedOdometry } from '../logs/recorded-odometry.js';

export const ROBOT_ENTRIES = ['wheels', 'pose', 'scan', 'range', 'tracker', 'command'] as const;
/** Speeds are averaged over this long, since one report's counts are too few. */
const SPEED_WINDOW: Seconds = 0.06;
/** A recording does not state its lidar's range limits. These cover every supported model. */
const LIDAR_LIMITS: Readonly<Record<string, Metres>> = { range_min: 0.01, range_max: 40 };
const RADIATION = { ultrasonic: 0, infrared: 1 };
const TF: BagTopic = { name: '/tf', type: 'tf2_msgs/TFMessage' };

export type Published = readonly [topic: BagTopic, message: object];
export type HeaderAt = (time: Seconds, frame: string) => Header;

/** One recorded robot as a ROS 2 robot would have published it. `prefix` is empty, or its namespace and a slash. */
export class RobotMessages {
  readonly mounts: readonly FrameLink[];
  private readonly recorded: RecordedOdometry;
  private readonly odomFrame: string;

  constructor(
    private readonly robot: RecordedRobot,
    private readonly prefix: string,
    private readonly headerAt: HeaderAt,
  ) {
    this.mounts = sensorFrames(robot, prefix);
    this.recorded = new RecordedOdometry(robot);
    this.odomFrame = `${prefix}odom`;
  }

  of(entry: Entry<(typeof ROBOT_ENTRIES)[number]>): Published[] {
    switch (entry.kind) {
      case 'wheels':
        return this.odometry(entry);
      case 'pose':
        return this.estimate(entry.pose);
      case 'scan':
        return [this.scan(entry)];
      case 'range':
        return this.range(entry);
      case 'tracker':
        return [this.stampedPose('tracker_pose', entry.takenAt, entry.pose)];
      case 'command':
        return this.command(entry);
    }
  }

  private odometry(report: Entry<'wheels'>): Published[] {
    const { odometry } = this.recorded;
    this.recorded.roll(report);
    const { time, pose } = odometry.latest;
    const before = odometry.at(time - SPEED_WINDOW);
    const [{ x, heading }, elapsed] = [relative(before.pose, pose), time - before.time];
    const link = { parent: this.odomFrame, child: baseFrame(this.prefix), pose };
    const message = {
      header: this.headerAt(time, link.parent),
      child_frame_id: link.child,
      pose: { pose: rosPose(pose) },
      twist: { twist: rosTwist(elapsed > 0 ? { forward: x / elapsed, turn: heading / elapsed } : AT_REST) },
    };
    return [
      [this.topic('odom', 'nav_msgs/Odometry'), message],
      [TF, tfMessage([link], time, this.headerAt)],
    ];
  }

  /** Following REP 105, the estimate is published as the map → odom correction, so that the base has one parent. */
  private estimate(estimate: Pose): Published[] {
    const { time, pose } = this.recorded.odometry.latest;
    const link = { parent: 'map', child: this.odomFrame, pose: compose(estimate, relative(pose, ORIGIN)) };
    return [this.stampedPose('pose', time, estimate), [TF, tfMessage([link], time, this.headerAt)]];
  }

  private scan(entry: Entry<'scan'>): Published {
    const { angle, angleStep, ranges } = this.recorded.deskewed(entry);
    const message = {
      header: this.headerAt(this.recorded.odometry.latest.time, lidarFrame(this.prefix)),
      angle_min: angle,
      angle_max: angle + angleStep * (ranges.length - 1),
      angle_increment: angleStep,
      time_increment: 0,
      scan_time: entry.timeStep * entry.ranges.length,
      ...LIDAR_LIMITS,
      ranges: ranges.map(rosRange),
    };
    return [this.topic('scan', 'sensor_msgs/LaserScan'), message];
  }

  private range({ sensor, takenAt, range }: Entry<'range'>): Published[] {
    const described = this.robot.calibration.rangeSensors?.[sensor];
    if (!described) return [];
    const message = {
      header: this.headerAt(takenAt, rangeFrame(this.prefix, sensor)),
      radiation_type: described.kind === 'infrared' ? RADIATION.infrared : RADIATION.ultrasonic,
      field_of_view: described.beam,
      min_range: described.nearest,
      max_range: described.farthest,
      range: rosRange(range),
    };
    return [[this.topic(rangeFrame('', sensor), 'sensor_msgs/Range'), message]];
  }

  /** Raw duty commands have no speed, and are left out. */
  private command({ action, wheels }: Entry<'command'>): Published[] {
    if (!['drive', 'stop', 'emergencyStop'].includes(action)) return [];
    const twist = wheels ? forwardKinematics(wheels, this.robot.calibration.track) : AT_REST;
    return [[this.topic('cmd_vel', 'geometry_msgs/Twist'), rosTwist(twist)]];
  }

  private stampedPose(name: string, time: Seconds, pose: Pose): Published {
    return [
      this.topic(name, 'geometry_msgs/PoseStamped'),
      { header: this.headerAt(time, 'map'), pose: rosPose(pose) },
    ];
  }

  private topic(name: string, type: RosType): BagTopic {
    return { name: `/${this.prefix}${name}`, type };
  }
}

export function tfMessage(links: readonly FrameLink[], time: Seconds, headerAt: HeaderAt): object {
  return {
    transforms: links.map(({ parent, child, pose }) => ({
      header: headerAt(time, parent),
      child_frame_id: child,
      transform: transformFromPose(pose),
    })),
  };
}

export function rosPose(pose: Pose): RosPose {
  const { translation, rotation } = transformFromPose(pose);
  return { position: translation, orientation: rotation };
}

function rosTwist({ forward, turn }: Twist): RosTwist {
  return { linear: { x: forward, y: 0, z: 0 }, angular: { x: 0, y: 0, z: turn } };
}

/** In REP 117, no return is infinity. */
function rosRange(range: Metres): Metres {
  return range > 0 ? range : Infinity;
}

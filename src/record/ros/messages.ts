// The ROS 2 messages that twinrig reads and writes, and their CDR encoding. Only the fields that are read are typed.
import { createRequire } from 'node:module';
import type { Seconds } from '../../core/units.js';
import type { Quaternion, Transform, Vector3 } from './transform.js';

const require = createRequire(import.meta.url);
const { ros2jazzy }: typeof import('@foxglove/rosmsg-msgs-common') = require('@foxglove/rosmsg-msgs-common');
const cdr: typeof import('@foxglove/rosmsg2-serialization') = require('@foxglove/rosmsg2-serialization');

export interface Header {
  readonly stamp: { readonly sec: number; readonly nanosec: number };
  readonly frame_id: string;
}

export interface RosPose {
  readonly position: Vector3;
  readonly orientation: Quaternion;
}

export interface RosTwist {
  readonly linear: Vector3;
  readonly angular: Vector3;
}

export interface Messages {
  'std_msgs/Header': Header;
  'geometry_msgs/Twist': RosTwist;
  'geometry_msgs/TwistStamped': { header: Header; twist: RosTwist };
  'nav_msgs/Odometry': { header: Header; child_frame_id: string; pose: { pose: RosPose } };
  'nav_msgs/OccupancyGrid': {
    header: Header;
    info: { resolution: number; width: number; height: number; origin: RosPose };
    data: Int8Array;
  };
  'sensor_msgs/LaserScan': {
    header: Header;
    angle_min: number;
    angle_increment: number;
    time_increment: number;
    range_min: number;
    range_max: number;
    ranges: Float32Array;
  };
  'tf2_msgs/TFMessage': { transforms: { header: Header; child_frame_id: string; transform: Transform }[] };
}

export type RosType = keyof typeof ros2jazzy;
type Definition = (typeof ros2jazzy)[RosType];

/** A type's definition, and then those of the types within it. */
export function definitionsOf(type: RosType): Definition[] {
  const parts = ros2jazzy[type].definitions.filter((field) => field.isComplex);
  return [...new Set([ros2jazzy[type], ...parts.flatMap((field) => definitionsOf(field.type as RosType))])];
}

const readers = new Map<RosType, InstanceType<typeof cdr.MessageReader>>();
const writers = new Map<RosType, InstanceType<typeof cdr.MessageWriter>>();

/** These types have had the same layout in every distribution. A stamped message may be read as its header alone. */
export function decode<T extends keyof Messages>(type: T, data: Uint8Array): Messages[T] {
  const reader = readers.get(type) ?? new cdr.MessageReader(definitionsOf(type));
  readers.set(type, reader);
  return reader.readMessage(data);
}

/** A field that is left out is written as zero or empty. */
export function encode(type: RosType, message: object): Uint8Array {
  const writer = writers.get(type) ?? new cdr.MessageWriter(definitionsOf(type));
  writers.set(type, writer);
  return writer.writeMessage(message);
}

export function stampOf({ stamp }: Header): Seconds {
  return stamp.sec + stamp.nanosec / 1e9;
}

export function transformOf({ position, orientation }: RosPose): Transform {
  return { translation: position, rotation: orientation };
}

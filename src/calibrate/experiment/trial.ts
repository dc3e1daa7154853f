import type { RobotModel } from '../../config/model.js';
import { WheelTravel } from '../../control/estimation/wheel-travel.js';
import { ORIGIN, type Point, type Pose } from '../../core/geometry.js';
import { bySide, type Wheels } from '../../core/kinematics.js';
import type { WheelSample } from '../../core/robot.js';
import type { Metres, Radians, Seconds } from '../../core/units.js';
import type { Layout } from '../odometry/fit.js';
import { type Leg, meanDiameter, pathOf } from '../odometry/leg.js';

export type Shape = 'straight' | 'spin' | 'square';

/** What a trial is for: the sizes, the check on them, the lidar's range scale, the roll after a cut, or the motors. */
export const USES = ['fit', 'check', 'scale', 'coast', 'motors'] as const;

/** One manoeuvre from rest to rest. It stands alone, so an experiment can be resumed after any of them. */
export interface Trial {
  /** Its place in the plan. */
  readonly name: string;
  readonly use: (typeof USES)[number];
  readonly shape: Shape;
  readonly samples: readonly WheelSample[];
  /** What the reference saw of it. */
  readonly seen: Partial<Pose>;
  /** How much later than the wheels' reports the lidar's readings were stamped. */
  readonly lidarLate?: Seconds;
  /** From where it began to where it ended, by a person's tape. */
  readonly taped?: Metres;
}

export type ReferenceName = 'lidar' | 'tracker' | 'tape';

/** An external measurement of motion. It measures only while the robot stands still. */
export interface ReferenceSensor {
  readonly name: ReferenceName;
  readonly noise: Leg['noise'];
  /** Notes where the robot stands. Returns the obstacles round its sensor, if it can tell. */
  begin(): Promise<readonly Point[] | undefined>;
  /** How its sensor has moved since the last measurement. `expected` settles the number of whole turns. */
  measure(expected: Pose, shape: Shape): Promise<Partial<Pose>>;
  /** For the spin that ended at the last measurement, given the sensor's path by the wheels. */
  latency?(path: (time: Seconds) => Pose, from: Seconds, to: Seconds): Promise<Seconds | undefined>;
}

export function isDriven({ duty }: WheelSample): boolean {
  return duty.left !== 0 || duty.right !== 0;
}

/** How far the wheels turned between reports: by the encoders, or with none by `model`'s motors. */
export function stepsOf(samples: readonly WheelSample[], model: RobotModel): Wheels<Radians>[] {
  const wheels = new WheelTravel(model);
  return samples.map((sample) => {
    const rolled = wheels.since(sample);
    return bySide((side) => (2 * rolled[side]) / model.wheelDiameter[side]);
  });
}

export function layoutOf({ wheelDiameter, track, lidar }: RobotModel, reference: ReferenceName): Layout {
  return { wheelDiameter, track, mount: reference === 'lidar' && lidar ? lidar.mount : ORIGIN };
}

/** The inverse of `layoutOf`. */
export function withLayout(model: RobotModel, layout: Layout, reference: ReferenceName): RobotModel {
  const { wheelDiameter, track, mount } = layout;
  const lidar = reference === 'lidar' && model.lidar ? { ...model.lidar, mount } : model.lidar;
  return { ...model, wheelDiameter, track, lidar };
}

/** How far one count rolls a wheel, or 0 with no encoders. */
export function meanCountLength(model: RobotModel): Metres {
  return (Math.PI * meanDiameter(model)) / (model.ticksPerTurn ?? Infinity);
}

/** How many times as far `model`'s wheels roll in a turn as `other`'s. */
export function scaleOf(model: RobotModel, other: RobotModel): number {
  return meanDiameter(model) / meanDiameter(other);
}

/** Dead reckoning of a trial by `model`. `driven` is the model under which it was recorded. */
export function predictedPath(samples: Trial['samples'], model: RobotModel, driven: RobotModel): Pose[] {
  return pathOf(stepsOf(samples, model.ticksPerTurn ? driven : model), model);
}

import type { RobotModel } from '../../config/model.js';
import { WheelTravel } from '../../control/estimation/wheel-travel.js';
import { ORIGIN, type Point, type Pose } from '../../core/geometry.js';
import type { Wheels } from '../../core/kinematics.js';
import type { WheelSample } from '../../core/robot.js';
import type { Metres, Radians, Seconds } from '../../core/units.js';
import type { GeometryWithMount } from '../odometry/leg.js';
import { type Leg, meanDiameter, pathOf, wheelAngles } from '../odometry/leg.js';

export type Shape = 'straight' | 'spin' | 'square';

/**
 * What a trial is for: fitting the geometry, validating that fit, the lidar's range scale, the coasting distance, or
 * the motor curves.
 */
export const USES = ['fit', 'check', 'scale', 'coast', 'motors'] as const;

/** One manoeuvre from rest to rest. It stands alone, so an experiment can be resumed after any of them. */
export interface Trial {
  /** Its name in the plan, such as `fit 3`. */
  readonly name: string;
  readonly use: (typeof USES)[number];
  readonly shape: Shape;
  readonly samples: readonly WheelSample[];
  /** The reference sensor's own motion, as it measured it. */
  readonly seen: Partial<Pose>;
  /** How much later than the wheels' reports the lidar's readings were stamped. */
  readonly lidarLate?: Seconds;
  /** The distance from start to end, measured with a tape. */
  readonly taped?: Metres;
}

export type ReferenceName = 'lidar' | 'tracker' | 'tape';

/** An external measurement of motion. It measures only while the robot stands still. */
export interface ReferenceSensor {
  readonly name: ReferenceName;
  readonly noise: Leg['noise'];
  /**
   * Takes the robot's present pose as the start of the next measurement. Returns the obstacles round the sensor, if it
   * sees any.
   */
  begin(): Promise<readonly Point[] | undefined>;
  /** How its sensor has moved since the last measurement. `expected` settles the number of whole turns. */
  measure(expected: Pose, shape: Shape): Promise<Partial<Pose>>;
  /** The sensor's time offset during the spin that was last measured, given its `path` by odometry. */
  latency?(path: (time: Seconds) => Pose, from: Seconds, to: Seconds): Promise<Seconds | undefined>;
}

/** The wheels' rotation between reports: from the encoders, or from the motor model if there are none. */
export function stepsOf(samples: readonly WheelSample[], model: RobotModel): Wheels<Radians>[] {
  const wheels = new WheelTravel(model);
  return samples.map((sample) => wheelAngles(wheels.since(sample), model));
}

/** A model's geometry. A tracker or a tape measures the robot itself, so only a lidar has a mount. */
export function geometryOf(
  { wheelDiameter, track, lidar }: RobotModel,
  reference: ReferenceName,
): GeometryWithMount {
  return { wheelDiameter, track, mount: reference === 'lidar' && lidar ? lidar.mount : ORIGIN };
}

/** The inverse of `geometryOf`. */
export function withGeometry(
  model: RobotModel,
  geometry: GeometryWithMount,
  reference: ReferenceName,
): RobotModel {
  const { wheelDiameter, track, mount } = geometry;
  const lidar = reference === 'lidar' && model.lidar ? { ...model.lidar, mount } : model.lidar;
  return { ...model, wheelDiameter, track, lidar };
}

/** How far one count rolls a wheel, or 0 with no encoders. */
export function meanCountLength(model: RobotModel): Metres {
  return (Math.PI * meanDiameter(model)) / (model.ticksPerTurn ?? Infinity);
}

/** The ratio of the two models' mean wheel diameters. */
export function scaleOf(model: RobotModel, other: RobotModel): number {
  return meanDiameter(model) / meanDiameter(other);
}

/** Dead reckoning of a trial by `model`. `driverModel` is the model under which it was recorded. */
export function predictedPath(samples: Trial['samples'], model: RobotModel, driverModel: RobotModel): Pose[] {
  return pathOf(stepsOf(samples, model.ticksPerTurn ? driverModel : model), model);
}

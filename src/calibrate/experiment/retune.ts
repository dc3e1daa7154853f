// A driver that was configured from a grossly wrong rig file has the wrong limits, feedforward and stall threshold.
// This measures enough to reconfigure it before the main experiment.

import { defaultSpeedLimit } from '../../config/build-model.js';
import { type RobotModel, steadySpeed } from '../../config/model.js';
import { clamp } from '../../core/geometry.js';
import { bySide, DIRECTIONS, SIDES, type Side, type Wheels } from '../../core/kinematics.js';
import { mean } from '../../core/statistics.js';
import type { Duty, MetresPerSecond, RadiansPerSecond, Seconds } from '../../core/units.js';
import { FitError } from '../errors.js';
import { differsByFactor } from '../maths/ratio.js';
import type { CoarseEstimate } from './coarse.js';
import type { Manoeuvres } from './manoeuvres.js';
import { scaleOf } from './trial.js';

const MAX_SCALE_ERROR = 1.2;
/**
 * How far the breakaway duty may lie below the stated dead band, and above it as a fraction of the remaining duty
 * range.
 */
const MAX_DEAD_BAND_ERROR = { below: 0.1, above: 0.3 };
/** By the time that a wheel is seen to turn, its ramp is about this far past the dead band. */
const BREAKAWAY_EXCESS: Duty = 0.05;
const STEP_DURATION: Seconds = 0.6;

/** `driver` reconfigures the driver, which still counts travel in the rig file's sizes. `model` is for steering. */
export interface Tuning {
  readonly driver: RobotModel;
  readonly model: RobotModel;
}

export function needsRetuning({ model, breakaway }: CoarseEstimate, driverModel: RobotModel): boolean {
  const scale = scaleOf(model, driverModel);
  const deadBandIsOff = SIDES.some((side) =>
    DIRECTIONS.some((direction) => {
      const [given, found] = [driverModel.motors[side][direction][0].duty, breakaway[side][direction]];
      return (
        found < given - MAX_DEAD_BAND_ERROR.below || found > given + MAX_DEAD_BAND_ERROR.above * (1 - given)
      );
    }),
  );
  return deadBandIsOff || differsByFactor(scale, MAX_SCALE_ERROR);
}

/**
 * Measures a three-point curve for each motor, from two steps of duty on the spot. `nominal` is the rig file's own
 * model.
 */
export async function retune(
  robot: Manoeuvres,
  { model, breakaway }: CoarseEstimate,
  driverModel: RobotModel,
  nominal: RobotModel,
): Promise<Tuning> {
  const highest = Math.max(...SIDES.flatMap((side) => Object.values(breakaway[side])));
  const knee = highest + (1 - highest) / 3;
  const [atKnee, atFull] = [
    await measureWheelSpeeds(robot, knee, driverModel),
    await measureWheelSpeeds(robot, 1, driverModel),
  ];
  const motors = bySide((side) => {
    if (!(atFull[side] > 0 && knee < 1))
      throw new FitError(`The ${side} wheel barely turns at full duty. Charge the battery.`);
    const [forward, backward] = DIRECTIONS.map((direction) => [
      { duty: Math.max(0, breakaway[side][direction] - BREAKAWAY_EXCESS), speed: 0 },
      { duty: knee, speed: clamp(atKnee[side], 0.1 * atFull[side], 0.95 * atFull[side]) },
      { duty: 1, speed: atFull[side] },
    ]);
    return { forward, backward, lag: driverModel.motors[side].lag };
  });
  const measured = { ...model, motors };

  // A limit that was worked out from the rig file's wheels is as wrong as they are.
  const isDefault = Math.abs(driverModel.limits.speed - defaultSpeedLimit(topSpeedOf(nominal))) < 1e-9;
  const speed = Math.min(
    defaultSpeedLimit(topSpeedOf(measured)),
    isDefault ? Infinity : driverModel.limits.speed,
  );
  const limits = { ...driverModel.limits, speed };
  const scale = scaleOf(model, driverModel);
  return {
    model: { ...measured, limits },
    driver: {
      ...driverModel,
      motors,
      limits: { ...limits, speed: speed / scale, acceleration: limits.acceleration / scale },
    },
  };
}

async function measureWheelSpeeds(
  robot: Manoeuvres,
  duty: Duty,
  { wheelDiameter }: RobotModel,
): Promise<Wheels<RadiansPerSecond>> {
  const signs = { left: -1, right: 1 };
  let speeds = { left: 0, right: 0 };
  await robot.record(async () => {
    await robot.power(signs, duty, STEP_DURATION);
    let [start, began] = [robot.travel, robot.reportedAt];
    await robot.retryIfInterrupted(
      () => {
        [start, began] = [robot.travel, robot.reportedAt];
        return robot.power(signs, duty, STEP_DURATION);
      },
      () => robot.power(signs, duty, STEP_DURATION),
    );
    const speedOf = (side: Side): RadiansPerSecond =>
      (2 * signs[side] * (robot.travel[side] - start[side])) /
      wheelDiameter[side] /
      (robot.reportedAt - began);
    speeds = bySide(speedOf);
  });
  return speeds;
}

function topSpeedOf(model: RobotModel): MetresPerSecond {
  return mean(SIDES.map((side) => steadySpeed(model, side, 1)));
}

// The moves of which a calibration plan is made.

import { shiftDeadBand } from '../../config/duty-curve.js';
import { steadySpin } from '../../config/model.js';
import { clamp, ORIGIN, type Pose } from '../../core/geometry.js';
import { SIDES } from '../../core/kinematics.js';
import type { Duty, Metres, Seconds } from '../../core/units.js';
import { MAX_SPEED, type Manoeuvres } from './manoeuvres.js';
import type { Trial } from './trial.js';

/**
 * The ramp rate on the steep part of a motor's curve: the fraction of the duty range above the dead band that it covers
 * each second.
 */
const SLOW_RAMP = 0.092;

/** The duties of pulses are chosen for this dead band. */
export const TYPICAL_DEAD_BAND: Duty = 0.22;
/** Too little to turn a wheel. It ends a pulse, since some bridges brake between pulses and coast at zero duty. */
const BRAKING_DUTY: Duty = 0.01;
/** Above this dead band, the duties of pulses are raised to suit it. */
const HIGH_DEAD_BAND: Duty = 0.31;

/** The slow ramp is split into this many segments, so that a stall of the link costs only one. */
const RAMP_SEGMENTS = 5;
/** The coasting test's speed is limited so that a robot with this coast time still stops within the reach. */
const MAX_COAST_TIME: Seconds = 1.2;

export interface Move extends Pick<Trial, 'shape'> {
  /** `reach` is how far from the middle of the floor the robot's centre may go. */
  run(robot: Manoeuvres, reach: Metres): Promise<void>;
  /** Where on the floor's x axis the move starts, as a fraction of the reach. The drive there is not part of the trial. */
  readonly from?: number;
}

/** Drives along the floor's x axis to this fraction of the reach. */
export function straight(share: number): Move {
  return { shape: 'straight', run: (robot, reach) => driveToX(robot, share * reach) };
}

/** Drives along the floor's x axis to `x`, forward or backward. */
export async function driveToX(robot: Manoeuvres, x: Metres): Promise<void> {
  const line = await alignWithAxis(robot);
  await robot.driveAlong(line, x * Math.cos(line.heading));
}

/**
 * Returns the direction of the floor's x axis that is nearer to the robot's heading. The robot turns to it if it is far
 * off.
 */
async function alignWithAxis(robot: Manoeuvres): Promise<Pose> {
  const heading = Math.PI * Math.round(robot.pose.heading / Math.PI);
  if (Math.abs(heading - robot.pose.heading) > 0.4) await robot.turnTo(heading);
  return { ...ORIGIN, heading };
}

/** The coasting test: drives from one edge of the floor to its middle, and cuts the motors there. */
export function cutAtSpeed(sign: number): Move {
  const run: Move['run'] = async (robot, reach) => {
    const speed = Math.min(robot.model.limits.speed, MAX_SPEED, reach / MAX_COAST_TIME);
    await robot.cutAt(await alignWithAxis(robot), 0, speed);
  };
  return { shape: 'straight', run, from: sign };
}

export function spin(turns: number): Move {
  const run: Move['run'] = (robot) =>
    robot.turnTo(Math.PI * Math.round(robot.pose.heading / Math.PI + 2 * turns));
  return { shape: 'spin', run };
}

export function square(sign: number): Move {
  return {
    shape: 'square',
    run: (robot, reach) => driveToX(robot, 0).then(() => robot.square(0.6 * reach, sign)),
  };
}

/**
 * Steps and ramps of duty while spinning on the spot, which needs no room. The ramp falls, so it finds the duty at
 * which a wheel stops and not the higher one at which it breaks away.
 */
export function motorRamp(sign: number): Move {
  const signs = { left: -sign, right: sign };
  const run: Move['run'] = async (robot) => {
    const { left, right } = robot.model.motors;
    const deadBand = Math.max(left.forward[0].duty, right.forward[0].duty);
    const [low, knee, step] = [0.15, 0.36, 0.49].map((share) => deadBand + share * (1 - deadBand));
    // A bridge that coasts between pulses is slowest at low duty, so the steps go there too.
    const settle = Math.max(0.5, 4 * left.lag);
    for (const duty of [step, 0, step, low, step, 1]) await robot.power(signs, duty, settle);
    const ramp = (from: Duty, duration: Seconds, to: Duty): Promise<void> =>
      robot.retryIfInterrupted(
        () => robot.power(signs, from, duration, to),
        async () => {
          for (const duty of [step, from]) await robot.power(signs, duty, settle);
        },
      );
    await ramp(1, 2.5, knee);
    const fall = knee / RAMP_SEGMENTS;
    for (let part = RAMP_SEGMENTS; part > 0; part--)
      await ramp(part * fall, fall / (SLOW_RAMP * Math.max(0.2, 1 - deadBand)), (part - 1) * fall);
  };
  return { shape: 'spin', run, from: sign > 0 ? 0 : undefined };
}

/**
 * An open-loop pulse that rolls the wheels by about `size` track widths. `left` and `right` are the signs of their
 * duties.
 */
export function pulse(nominalDuty: Duty, left: number, right: number, size: number): Move {
  const run: Move['run'] = async (robot, reach) => {
    const { motors, wheelDiameter, track } = robot.model;
    const deadBand = Math.max(...SIDES.map((side) => motors[side].forward[0].duty));
    const duty =
      deadBand > HIGH_DEAD_BAND ? shiftDeadBand(nominalDuty, TYPICAL_DEAD_BAND, deadBand) : nominalDuty;
    const spinRate = Math.max(...SIDES.map((side) => steadySpin(motors[side], duty)));
    const travel = Math.min(size * track, reach / 2);
    const duration = clamp((2 * travel) / (spinRate * wheelDiameter.left), 0.06, 1.5);
    await robot.power({ left, right }, duty, duration);
    await robot.power({ left, right }, BRAKING_DUTY, 4 * motors.left.lag);
  };
  return { shape: left === right ? 'straight' : 'spin', run };
}

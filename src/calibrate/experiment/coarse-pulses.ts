// Coarse identification with no encoders: short pulses of duty, straight ahead and straight back.

import type { DutyCurve } from '../../config/duty-curve.js';
import { shiftDeadBand } from '../../config/duty-curve.js';
import type { RobotModel } from '../../config/model.js';
import { compose, distance, ORIGIN, type Pose, wrapAngle } from '../../core/geometry.js';
import { bySide } from '../../core/kinematics.js';
import type { Duty, Metres, Seconds } from '../../core/units.js';
import { FitError } from '../errors.js';
import { differsByFactor } from '../maths/ratio.js';
import { motionOf, robotMotion } from '../odometry/leg.js';
import type { Manoeuvres } from './manoeuvres.js';
import { TYPICAL_DEAD_BAND } from './moves.js';
import { geometryOf, type ReferenceSensor, stepsOf, withGeometry } from './trial.js';

/** So short that even a robot that does 1.5 m/s stays on the smallest floor allowed. */
const PULSE_DURATION: Seconds = 0.1;
const DUTY_STEP: Duty = 0.14;
/** The least displacement that counts as motion. */
const MIN_DISPLACEMENT: Metres = 0.006;
/**
 * The rig file's figure is replaced only past these errors. Within them, it is probably better than one short pulse's.
 */
const GROSS = { speed: 1.3, heading: 0.15 };

/** Estimates the dead band, the top speed and the lidar's heading roughly, and updates the robot's model and pose. */
export async function identifyByPulses(
  robot: Manoeuvres,
  driverModel: RobotModel,
  reference: ReferenceSensor,
): Promise<void> {
  const moves: Pose[] = [];
  async function pulse(duty: Duty): Promise<{ seen: Pose; modelled: Metres }> {
    const samples = await robot.record(() => robot.power({ left: 1, right: 1 }, duty, PULSE_DURATION));
    const seen = { ...ORIGIN, ...(await reference.measure(ORIGIN, 'straight')) };
    moves.push(seen);
    return { seen, modelled: Math.abs(motionOf(stepsOf(samples, driverModel), driverModel).x) };
  }

  const given = driverModel.motors.left.forward[0].duty;
  let deadBand = Math.min(given, TYPICAL_DEAD_BAND);
  while (distance((await pulse(-(deadBand + DUTY_STEP))).seen, ORIGIN) < MIN_DISPLACEMENT) {
    deadBand += DUTY_STEP;
    if (deadBand + DUTY_STEP > 1)
      throw new FitError('It does not move at full duty. Charge its battery, and run "twinrig wiring".');
  }
  const { seen, modelled } = await pulse(1);

  const ratio = distance(seen, ORIGIN) / modelled;
  const speedFactor = differsByFactor(ratio, GROSS.speed) ? ratio : 1;
  const isDeadBandWrong = Math.abs(deadBand - given) > DUTY_STEP / 2;
  const corrected = (curve: DutyCurve): DutyCurve =>
    curve.map(({ duty, speed }) => ({
      duty: isDeadBandWrong ? shiftDeadBand(duty, curve[0].duty, deadBand) : duty,
      speed: speed * speedFactor,
    }));
  const motors = bySide((side) => {
    const { forward, backward, lag } = driverModel.motors[side];
    return { forward: corrected(forward), backward: corrected(backward), lag };
  });

  // The chord of an arc lies halfway between the headings at its ends.
  const heading = wrapAngle(seen.heading / 2 - Math.atan2(seen.y, seen.x));
  const geometry = geometryOf(driverModel, reference.name);
  const isTurned =
    reference.name === 'lidar' && Math.abs(wrapAngle(heading - geometry.mount.heading)) > GROSS.heading;
  const mount = isTurned ? { ...geometry.mount, heading } : geometry.mount;
  robot.model = withGeometry({ ...driverModel, motors }, { ...geometry, mount }, reference.name);
  robot.pose = moves.reduce((pose, move) => compose(pose, robotMotion(move, mount)), ORIGIN);
}

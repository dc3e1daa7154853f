// Coarse identification with no encoders: short pulses of duty, straight ahead and straight back.

import type { DutyCurve } from '../../config/duty-curve.js';
import type { RobotModel } from '../../config/model.js';
import { compose, distance, ORIGIN, type Pose, wrapAngle } from '../../core/geometry.js';
import { bySide } from '../../core/kinematics.js';
import type { Duty, Metres, Seconds } from '../../core/units.js';
import { FitError } from '../errors.js';
import { motionOf, robotMotion } from '../odometry/leg.js';
import type { Manoeuvres } from './manoeuvres.js';
import { USUAL_DEAD_BAND } from './plan.js';
import { layoutOf, type ReferenceSensor, stepsOf, withLayout } from './trial.js';

/** In this long even a robot that does 1.5 m/s stays within the least reach. */
const PULSE: Seconds = 0.1;
const DUTY_STEP: Duty = 0.14;
const MOVED: Metres = 0.006;
/** Past these, the rig file's figure is replaced. Within them, it is likely better than one short pulse's. */
const GROSS = { speed: 1.3, heading: 0.15 };

/** Finds the dead band, the top speed and the lidar's heading roughly, and leaves the robot steering by them. */
export async function identifyByPulses(
  robot: Manoeuvres,
  driven: RobotModel,
  reference: ReferenceSensor,
): Promise<void> {
  const moves: Pose[] = [];
  async function pulse(duty: Duty): Promise<{ seen: Pose; modelled: Metres }> {
    const samples = await robot.record(() => robot.power({ left: 1, right: 1 }, duty, PULSE));
    const seen = { ...ORIGIN, ...(await reference.measure(ORIGIN, 'straight')) };
    moves.push(seen);
    return { seen, modelled: Math.abs(motionOf(stepsOf(samples, driven), driven).x) };
  }

  const given = driven.motors.left.forward[0].duty;
  let deadBand = Math.min(given, USUAL_DEAD_BAND);
  while (distance((await pulse(-(deadBand + DUTY_STEP))).seen, ORIGIN) < MOVED) {
    deadBand += DUTY_STEP;
    if (deadBand + DUTY_STEP > 1)
      throw new FitError('It does not move at full duty. Charge its battery, and run "twinrig wiring".');
  }
  const { seen, modelled } = await pulse(1);

  const ratio = distance(seen, ORIGIN) / modelled;
  const speedUp = Math.max(ratio, 1 / ratio) > GROSS.speed ? ratio : 1;
  const isOff = Math.abs(deadBand - given) > DUTY_STEP / 2;
  const moved = (curve: DutyCurve): DutyCurve =>
    curve.map(({ duty, speed }) => ({
      duty: isOff ? 1 - ((1 - duty) * (1 - deadBand)) / (1 - curve[0].duty) : duty,
      speed: speed * speedUp,
    }));
  const motors = bySide((side) => {
    const { forward, backward, lag } = driven.motors[side];
    return { forward: moved(forward), backward: moved(backward), lag };
  });

  // The chord of an arc lies halfway between the headings at its ends.
  const heading = wrapAngle(seen.heading / 2 - Math.atan2(seen.y, seen.x));
  const layout = layoutOf(driven, reference.name);
  const isTurned =
    reference.name === 'lidar' && Math.abs(wrapAngle(heading - layout.mount.heading)) > GROSS.heading;
  const mount = isTurned ? { ...layout.mount, heading } : layout.mount;
  robot.model = withLayout({ ...driven, motors }, { ...layout, mount }, reference.name);
  robot.pose = moves.reduce((pose, move) => compose(pose, robotMotion(move, mount)), ORIGIN);
}

import type { RigRobot } from '../config/rig.js';
import type { Effect } from '../config/twin-schema.js';
import { compose, DEGREE } from '../core/geometry.js';
import { bySide } from '../core/kinematics.js';
import { Random } from '../core/random.js';
import type { TrueParameters } from './true-parameters.js';

/**
 * Relative standard deviations of a calibration. There is a floor, because its one check run may come out well by
 * chance.
 */
const MIN_ERROR = 0.0025;
/** For a calibration that has no check run. */
const UNCHECKED_ERROR = 0.01;
const MOUNT_ERROR = { position: 0.0005, heading: 0.3 * DEGREE };
/**
 * What varies from day to day and from floor to floor, whatever the calibration. Each is the largest relative
 * change.
 */
const DRIFT = { charge: 0.04, speed: 0.03, friction: 0.1, grip: 0.25, slip: 0.5 };

/** Domain randomisation: draws true parameters that are consistent with this robot's calibration. */
export function scattered(body: TrueParameters, { id, check, twin }: RigRobot, seed: number): TrueParameters {
  const random = new Random(seed, `${id}/scatter`);
  const unless = (effect: Effect, size: number): number => (twin?.without?.includes(effect) ? 0 : size);
  const fitted = (effect: Effect, error = UNCHECKED_ERROR): number =>
    1 + unless(effect, Math.max(error, MIN_ERROR) * random.normal());
  const drifted = (effect: Effect, max: number): number => 1 + unless(effect, random.between(-max, max));
  const off = (error: number): number => unless('lidar-mount', error * random.normal());
  const { drivetrain, lidarMount } = body;
  const { position, heading } = MOUNT_ERROR;
  return {
    ...body,
    wheelDiameter: bySide((side) => body.wheelDiameter[side] * fitted('wheel-sizes', check?.distanceError)),
    track: body.track * fitted('track', check?.turnError),
    lidarMount:
      lidarMount && compose(lidarMount, { x: off(position), y: off(position), heading: off(heading) }),
    battery: body.battery * drifted('battery-sag', DRIFT.charge),
    slip: body.slip * drifted('slip', DRIFT.slip),
    drivetrain:
      'motors' in drivetrain
        ? {
            ...drivetrain,
            grip: drivetrain.grip * drifted('grip-limit', DRIFT.grip),
            motors: bySide((side) => {
              const motor = drivetrain.motors[side];
              const drag = drifted('motor-mismatch', DRIFT.friction);
              return { ...motor, friction: motor.friction * drag, breakAway: motor.breakAway * drag };
            }),
          }
        : {
            ...drivetrain,
            ...bySide((side) => {
              const { steadySpeed } = drivetrain[side];
              const strength = drifted('motor-mismatch', DRIFT.speed);
              return { ...drivetrain[side], steadySpeed: (duty: number) => strength * steadySpeed(duty) };
            }),
          },
  };
}

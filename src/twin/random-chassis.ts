import type { RobotModel } from '../config/model.js';
import type { RigRobot } from '../config/rig.js';
import type { Effect } from '../config/twin-schema.js';
import { clamp, DEGREE } from '../core/geometry.js';
import { bySide } from '../core/kinematics.js';
import type { Random } from '../core/random.js';
import type { ChassisParameters } from './chassis.js';
import { DRIVERS, FAMILIES, type FamilyParameters, familyOf, switchingOf } from './families.js';
import type { Ohms } from './h-bridge.js';

/**
 * Returns an effect's size, or `none` if the rig switches that effect off. The same random numbers are drawn either
 * way.
 */
export type EffectSize = (effect: Effect, size: number, none?: number) => number;

const GRAVITY = 9.81;
const BATTERY_RESISTANCE: Ohms = 0.3;
const BACKLASH = 2 * DEGREE;
/** The share of the robot's weight that rests on the caster. */
const CASTER_LOAD = 0.2;
/** The force that swivels the caster, as a share of the weight. */
const CASTER_SCRUB = 0.02;
/** The share of the running friction that is in the tyres. The rest is in the motor and its gears. */
const ROLLING_SHARE = 0.1;
/**
 * The share that remains of a mass or an inductance that is switched off. It cannot be zero, since the equations
 * divide by it.
 */
const RESIDUAL_SHARE = 0.01;

/** Draws a random chassis that fits the rig file: its family's motors, geared to reach the stated top speed. */
export function drawChassis(
  { nominal, twin }: RigRobot,
  random: Random,
  sizeOf: EffectSize,
): ChassisParameters {
  const family = FAMILIES[twin?.family ?? familyOf(nominal)];
  const type = nominal.board?.motorDriver?.type ?? family.driver;
  const volts = nominal.battery.reference;
  const { ohms, amperes } = rescaling(family, nominal);
  const drop = sizeOf('bridge-drop', DRIVERS[type].drop * Math.min(1, volts / family.voltage));
  const resistance = ohms * (family.resistance + sizeOf('bridge-drop', DRIVERS[type].resistance));
  const batteryResistance = sizeOf('battery-resistance', ohms * BATTERY_RESISTANCE);
  const current = sizeOf('friction', amperes * family.runningCurrent);
  const topSpeed = nominal.motors.left.forward.at(-1)?.speed ?? 0;
  const typicalConstant = (volts - drop - current * (resistance + 2 * batteryResistance)) / topSpeed;
  const offBy = (share: number): number => 1 + sizeOf('motor-mismatch', random.between(-share, share));
  const rotorLag = family.rotorLag * random.between(1, 1.8);

  const motors = bySide(() => {
    const constant = typicalConstant * offBy(0.04);
    const running = constant * current * offBy(0.1);
    return {
      resistance,
      inductance: ohms * family.inductance * sizeOf('inductance', 1, RESIDUAL_SHARE),
      drop,
      constant,
      inertia: sizeOf('rotor-inertia', (rotorLag * constant ** 2) / (ohms * family.resistance)),
      friction: running * (1 - ROLLING_SHARE),
      breakAway: running * (sizeOf('break-away', random.between(1.5, 2), 1) - ROLLING_SHARE),
      backlash: sizeOf('backlash', BACKLASH),
    };
  });

  const wired = switchingOf(type, nominal.board);
  const mass = family.mass * ((2 * nominal.radius) / family.diameters[0]) ** 2;
  const inertialMass = mass * sizeOf('body-inertia', 1, RESIDUAL_SHARE);
  return {
    motors,
    switching: { ...wired, brakesAtZero: twin?.zeroDuty ? twin.zeroDuty === 'brakes' : wired.brakesAtZero },
    alwaysBrakes: { betweenPulses: !sizeOf('coasting', 1), atZero: !sizeOf('roll-on', 1) },
    batteryResistance,
    mass: inertialMass,
    yawInertia: (inertialMass * nominal.radius ** 2) / 2,
    grip: (sizeOf('grip-limit', random.between(0.5, 0.9), 1000) * (1 - CASTER_LOAD) * mass * GRAVITY) / 2,
    rollingResistance: (2 * ROLLING_SHARE * typicalConstant * current) / nominal.wheelDiameter.left,
    caster: {
      behind: 0.75 * nominal.radius,
      trail: 0.15 * nominal.radius,
      scrub: sizeOf('caster', CASTER_SCRUB * inertialMass * GRAVITY),
    },
  };
}

/**
 * Factors for the motor's resistances and currents: it is rewound for the rig's voltage, and scaled for a robot
 * outside its family's sizes.
 */
function rescaling(
  family: FamilyParameters,
  { radius, battery }: RobotModel,
): { ohms: number; amperes: number } {
  const turns = battery.reference / family.voltage;
  const power = ((2 * radius) / clamp(2 * radius, ...family.diameters)) ** 2;
  return { ohms: turns ** 2 / power, amperes: power / turns };
}

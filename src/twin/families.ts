import type { BoardSpec, MotorDriver } from '../config/board-schema.js';
import type { RobotModel } from '../config/model.js';
import { pulsesInputs } from '../config/motor-pins.js';
import type { Family } from '../config/twin-schema.js';
import type { Metres, Seconds, Volts } from '../core/units.js';
import type { Amperes, Ohms, Switching } from './h-bridge.js';

/** Typical figures of a kind of robot. The gear ratio follows from the rig file's top speed. */
export interface FamilyParameters {
  /** The smallest and the largest footprint. */
  readonly diameters: readonly [Metres, Metres];
  /** In kilograms, at the smallest footprint. */
  readonly mass: number;
  /** The battery for which the motor's figures hold. */
  readonly voltage: Volts;
  readonly resistance: Ohms;
  readonly inductance: number;
  /** The current when rolling along the floor, which is up to a quarter more than a data sheet's no-load current. */
  readonly runningCurrent: Amperes;
  /** The bare motor's mechanical time constant, which no gearbox changes, with the lightest rotor. */
  readonly rotorLag: Seconds;
  readonly driver: MotorDriver['type'];
}

export const FAMILIES: Readonly<Record<Family, FamilyParameters>> = {
  n20: {
    diameters: [0.096, 0.13],
    mass: 0.25,
    voltage: 7.4,
    resistance: 11,
    inductance: 0.0015,
    runningCurrent: 0.05,
    rotorLag: 0.011,
    driver: 'tb6612fng',
  },
  // The 25GA-370.
  kit: {
    diameters: [0.18, 0.22],
    mass: 0.9,
    voltage: 7.4,
    resistance: 2.7,
    inductance: 0.002,
    runningCurrent: 0.185,
    rotorLag: 0.028,
    driver: 'l298n',
  },
  tt: {
    diameters: [0.18, 0.22],
    mass: 0.5,
    voltage: 7.4,
    resistance: 4,
    inductance: 0.002,
    runningCurrent: 0.175,
    rotorLag: 0.033,
    driver: 'l298n',
  },
  romi: {
    diameters: [0.15, 0.18],
    mass: 0.45,
    voltage: 7.2,
    resistance: 3.6,
    inductance: 0.0015,
    runningCurrent: 0.12,
    rotorLag: 0.05,
    driver: 'pwm-dir',
  },
  turtlebot: {
    diameters: [0.34, 0.36],
    mass: 3,
    voltage: 12,
    resistance: 5,
    inductance: 0.003,
    runningCurrent: 0.15,
    rotorLag: 0.02,
    driver: 'pwm-dir',
  },
};

/** An L298N's transistors are bipolar. The others' are MOSFETs, which are plain resistors. */
export const DRIVERS: Readonly<Record<MotorDriver['type'], { drop: Volts; resistance: Ohms }>> = {
  l298n: { drop: 1.5, resistance: 0.3 },
  tb6612fng: { drop: 0, resistance: 0.5 },
  drv8833: { drop: 0, resistance: 0.36 },
  'pwm-dir': { drop: 0, resistance: 0.28 },
};

export function familyOf({ radius, ticksPerTurn = Infinity, board }: RobotModel): Family {
  if (2 * radius < 0.145) return 'n20';
  if (2 * radius > 0.27) return 'turtlebot';
  if (ticksPerTurn <= 100) return 'tt';
  return board?.motorDriver?.type === 'pwm-dir' ? 'romi' : 'kit';
}

/** How a motor driver switches, given its wiring. With no pins given, an L298N has its PWM on the enable pin. */
export function switchingOf(type: MotorDriver['type'], board: BoardSpec | undefined): Switching {
  const onBothInputs = board?.motorDriver && pulsesInputs(board);
  const onEnable = type === 'l298n' && !onBothInputs;
  return {
    // Third-party sketches leave an Arduino's PWM at its default frequency.
    period: (board?.firmware ?? 'twinrig') === 'twinrig' ? 1 / 1000 : 1 / 490,
    brakesBetweenPulses: !onEnable,
    brakesAtZero: type === 'pwm-dir' || (type === 'l298n' && !onEnable),
  };
}

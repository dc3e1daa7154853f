// The twin's motor equations against real motors. Each is fitted on one half of a recording and scored on the other.
import { describe, expect, it } from 'vitest';
import { readMotors } from '../../src/calibrate/recordings/index.js';
import { SIDES } from '../../src/core/kinematics.js';
import { leastSquares } from '../../src/core/least-squares.js';
import { rms, rSquared } from '../../src/core/statistics.js';
import { FAMILIES } from '../../src/twin/families.js';
import { GearMotor } from '../../src/twin/gear-motor.js';
import { HBridge } from '../../src/twin/h-bridge.js';
import { WheelFaults } from '../../src/twin/injected-faults.js';
import { dataset, hasDatasets } from '../support/datasets.js';

// Speeds cannot tell a resistance, so it is 1 Ω and currents stand for the volts across it.
const BATTERY = 7.93;

function fitted(start: number[], residuals: (values: number[]) => number[]) {
  return leastSquares({
    start,
    sizes: start,
    residuals: (values) => [residuals(values.map(Math.abs))],
  }).values.map(Math.abs);
}

describe.runIf(hasDatasets)('a micromouse, swept through its PWM', () => {
  /** The speed at which the winding's current just meets friction, by bisection. */
  function steadyRpm([voltsPerRpm, friction, inductance]: number[], command: number, brakes: boolean) {
    const bridge = new HBridge({ resistance: 1, inductance, drop: 0 });
    let [low, high] = [0, BATTERY];
    while (high - low > 1e-11) {
      const emf = (low + high) / 2;
      bridge.solve(Math.abs(command) / 255, 1, brakes, BATTERY, emf);
      [low, high] = bridge.motorCurrent > friction ? [emf, high] : [low, emf];
    }
    return (Math.sign(command) * low) / voltsPerRpm;
  }

  it.each([2, 3, 4].flatMap((file) => SIDES.map((side) => [file, side])))(
    'is a motor that coasts between pulses: file %d, %s',
    (file, side) => {
      const { rows } = readMotors(dataset(`motors/pwm-micromouse/wheelSpeedCalibration${file}.csv`));
      const moving = rows.slice(0, -1).filter(({ rpm }) => Math.abs(rpm[side]) > 30);
      const misses = (values: number[], half: number, brakes: boolean) =>
        moving
          .filter((_, row) => row % 2 === half)
          .map(({ command, rpm }) => steadyRpm(values, command[side], brakes) - rpm[side]);
      const [coasting, braking] = [false, true].map((brakes) =>
        rms(
          misses(
            fitted([0.01, 0.8, 0.1], (values) => misses(values, 0, brakes)),
            1,
            brakes,
          ),
        ),
      );
      expect(coasting).toBeLessThan(20);
      expect(coasting).toBeLessThan(braking / 3);
    },
  );
});

describe.runIf(hasDatasets)('ramps and steps of voltage', () => {
  /** From 50 ms before a step's wheels move, and without the rows in which the telemetry froze. */
  function cleaned({ rows, shape }) {
    const moves = rows.find(({ speed }) => Math.abs(speed.left) + Math.abs(speed.right) > 0.02);
    let changedAt = 0;
    return rows
      .filter(({ time }) => shape === 'ramp' || time >= moves.time - 0.05)
      .map((row, at, all) => {
        if (`${row.readings}` !== `${all[at - 1]?.readings}`) changedAt = row.time;
        return { ...row, frozen: row.speed.left !== 0 && row.time - changedAt > 0.15 };
      });
  }

  function compared([constant, friction, lag]: number[], tests, side) {
    return tests.flatMap((rows) => {
      const torque = constant * friction;
      const inertia = lag * constant ** 2;
      const parameters = { resistance: 1, inductance: 1e-4, drop: 0, backlash: 0, constant, inertia };
      const motor = new GearMotor({ ...parameters, friction: torque, breakAway: torque }, new WheelFaults());
      return rows.slice(1).flatMap(({ time, speed, frozen }, before) => {
        motor.energise(rows[before].volts[side] / 12, 0.001, true, 12, time - rows[before].time);
        motor.applyFriction();
        return frozen ? [] : { measured: speed[side], miss: motor.speed / (2 * Math.PI) - speed[side] };
      });
    });
  }

  function identified(file: string, side) {
    const { tests } = readMotors(dataset(`motors/sysid/${file}`));
    const [forward, backward] = [1, -1].map((way) =>
      tests.filter(({ direction }) => direction === way).map(cleaned),
    );
    const values = fitted([0.3, 0.2, 0.1], (tried) => compared(tried, forward, side).map(({ miss }) => miss));
    const held = compared(values, backward, side);
    const r2 = rSquared(
      held.map(({ measured }) => measured),
      held.map(({ miss }) => miss),
    );
    return { friction: values[1], r2 };
  }

  it.each(SIDES)("are followed on a Romi, whose friction is the romi family's: %s", (side) => {
    const { friction, r2 } = identified('romi-erclee2000/sysid_data_meters_and_velo_4.0.json', side);
    expect(r2).toBeGreaterThan(0.98);
    expect(Math.abs(friction / (FAMILIES.romi.runningCurrent * FAMILIES.romi.resistance) - 1)).toBeLessThan(
      0.15,
    );
  });

  it.each(SIDES)('are followed on a full-size drivetrain: %s', (side) => {
    expect(identified('frc8744/sysid_data20231029-134230.json', side).r2).toBeGreaterThan(0.99);
  });
});

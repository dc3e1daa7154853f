import { type MotorModel, steadySpin } from '../config/model.js';
import { clamp } from '../core/geometry.js';
import { bySide, SIDES, type Side, type Wheels } from '../core/kinematics.js';
import { MovingMedian } from '../core/moving-median.js';
import { median } from '../core/statistics.js';
import type { Duty, Radians, RadiansPerSecond, Seconds } from '../core/units.js';

/** Duty and speed are averaged over intervals of this length. */
const INTERVAL: Seconds = 0.25;
/**
 * An interval is steady if its neighbours' speeds are within this share of its own. The motor's lag then hardly
 * matters.
 */
const STEADY_TOLERANCE = 0.25;
/** Intervals below this share of top speed are ignored, since friction dominates them. */
const MIN_SPEED_SHARE = 0.15;
/** How many steady points are needed for a verdict, and how many are kept. */
const POINTS = { min: 16, max: 60 };
/**
 * Bounds on the duty gain that both motors share, from an unmeasured battery or another floor. The upper one is
 * wide, since a coasting motor also gains from a varying duty.
 */
const COMMON_GAIN = { min: 0.82, max: 1.4 };
/**
 * How much turning or warming up may change one wheel's duty gain. Near the dead band that is a large share of its
 * speed.
 */
const GAIN_TOLERANCE = 0.05;

interface OperatingPoint {
  readonly duty: Duty;
  readonly spin: RadiansPerSecond;
}

/** A motor that no longer matches its calibration. */
export interface Outlier {
  readonly side: Side;
  /** By how much it is faster for its duty, as a share. */
  readonly excess: number;
}

/** One wheel's latest steady-state operating points. */
export class SteadyStatePoints {
  readonly points: OperatingPoint[] = [];
  /** For each point, the factor on the duty that would explain its speed. */
  private readonly gains = new MovingMedian(POINTS.max);
  private current = { dutyIntegral: 0, angle: 0, elapsed: 0 };
  private lastThree: OperatingPoint[] = [];

  constructor(readonly motor: MotorModel) {}

  /** `duty` is scaled to the calibration's voltage. Returns whether a steady point was added. */
  add(duty: Duty, angle: Radians, elapsed: Seconds): boolean {
    const { current } = this;
    current.dutyIntegral += duty * elapsed;
    current.angle += angle;
    current.elapsed += elapsed;
    if (current.elapsed < INTERVAL) return false;
    this.current = { dutyIntegral: 0, angle: 0, elapsed: 0 };
    this.lastThree = [
      ...this.lastThree.slice(-2),
      { duty: current.dutyIntegral / current.elapsed, spin: current.angle / current.elapsed },
    ];
    const [, middle] = this.lastThree;
    if (this.lastThree.length < 3 || !this.isDriven(middle)) return false;
    if (this.lastThree.some(({ spin }) => Math.abs(spin / middle.spin - 1) > STEADY_TOLERANCE)) return false;
    if (this.points.push(middle) > POINTS.max) this.points.shift();
    this.gains.add(this.gainOf(middle));
    return true;
  }

  /** The share by which the wheel is faster than calibrated, if its duties are multiplied by `dutyGain`. */
  excess(dutyGain: number): number {
    return (
      median(this.points.map(({ duty, spin }) => Math.abs(spin / steadySpin(this.motor, dutyGain * duty)))) -
      1
    );
  }

  /** The median factor on the duty that explains its speeds. */
  dutyGain(): number {
    return this.gains.value;
  }

  /** The factor on a point's duty that would explain its speed, found by bisection. */
  private gainOf({ duty, spin }: OperatingPoint): number {
    let [low, high] = [0, 2];
    while (high - low > 0.002) {
      const middle = (low + high) / 2;
      if (Math.abs(spin) > Math.abs(steadySpin(this.motor, middle * duty))) low = middle;
      else high = middle;
    }
    return high;
  }

  private isDriven({ duty, spin }: OperatingPoint): boolean {
    return duty * spin > 0 && Math.abs(spin) > MIN_SPEED_SHARE * steadySpin(this.motor, 1);
  }
}

/**
 * The motors whose speed for their duty is off by more than the share `tolerance`. The stronger motor gives the
 * gain that the battery and the floor cause in both, so that it is not blamed on the other.
 */
export function outliersOf(wheels: Wheels<SteadyStatePoints>, tolerance: number): Outlier[] {
  if (SIDES.some((side) => wheels[side].points.length < POINTS.min)) return [];
  const { left, right } = bySide((side) => wheels[side].dutyGain());
  const dutyGain = clamp(Math.max(left, right), COMMON_GAIN.min, COMMON_GAIN.max);
  return SIDES.flatMap((side) => {
    const wheel = wheels[side];
    const isOff =
      wheel.excess(dutyGain * (1 - GAIN_TOLERANCE)) < -tolerance ||
      wheel.excess(dutyGain * (1 + GAIN_TOLERANCE)) > tolerance;
    return isOff ? { side, excess: wheel.excess(dutyGain) } : [];
  });
}

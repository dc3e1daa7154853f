import { type MotorModel, steadySpin } from '../config/model.js';
import { clamp } from '../core/geometry.js';
import { bySide, SIDES, type Side, type Wheels } from '../core/kinematics.js';
import { median } from '../core/statistics.js';
import type { Duty, Radians, RadiansPerSecond, Seconds } from '../core/units.js';

const SPELL: Seconds = 0.25;
/** A wheel is steady while each spell's speed is within this share of its neighbours'. Its lag then hardly shows. */
const STEADY = 0.25;
/** As a share of top speed. Below it, friction has more say than the motor. */
const SLOWEST = 0.15;
const SPELLS = { fewest: 16, most: 60 };
/** What an unmeasured battery or another floor may do to both duties alike. A coasting motor also gains from a duty that varies. */
const CHARGE = { least: 0.82, most: 1.4 };
/** What turning or warming up may do to one wheel's. Near the dead band, that is a large share of its speed. */
const SLACK = 0.05;

interface Spell {
  readonly duty: Duty;
  readonly spin: RadiansPerSecond;
}

/** A motor that is out of step with its calibration. */
export interface Outlier {
  readonly side: Side;
  /** By how much it is faster for its duty, as a share. */
  readonly excess: number;
}

/** One wheel's latest spells of steady driving. */
export class SteadySpells {
  readonly spells: Spell[] = [];
  /** For each spell, the charge that explains its speed. */
  private readonly charges: number[] = [];
  private open = { impulse: 0, angle: 0, elapsed: 0 };
  private lastThree: Spell[] = [];

  constructor(readonly motor: MotorModel) {}

  /** `duty` is at the calibration's voltage. Says whether a steady spell was added. */
  add(duty: Duty, angle: Radians, elapsed: Seconds): boolean {
    const { open } = this;
    open.impulse += duty * elapsed;
    open.angle += angle;
    open.elapsed += elapsed;
    if (open.elapsed < SPELL) return false;
    this.open = { impulse: 0, angle: 0, elapsed: 0 };
    this.lastThree = [
      ...this.lastThree.slice(-2),
      { duty: open.impulse / open.elapsed, spin: open.angle / open.elapsed },
    ];
    const [, middle] = this.lastThree;
    if (this.lastThree.length < 3 || !this.isDriven(middle)) return false;
    if (this.lastThree.some(({ spin }) => Math.abs(spin / middle.spin - 1) > STEADY)) return false;
    if (this.spells.push(middle) > SPELLS.most) this.spells.shift();
    if (this.charges.push(this.chargeOf(middle)) > SPELLS.most) this.charges.shift();
    return true;
  }

  /** By how much the wheel outruns its calibration, if its duties count `charge` times. */
  excess(charge: number): number {
    return (
      median(this.spells.map(({ duty, spin }) => Math.abs(spin / steadySpin(this.motor, charge * duty)))) - 1
    );
  }

  /** The charge that explains its speeds. */
  charge(): number {
    return median(this.charges);
  }

  /** By bisection. */
  private chargeOf({ duty, spin }: Spell): number {
    let [low, high] = [0, 2];
    while (high - low > 0.002) {
      const middle = (low + high) / 2;
      if (Math.abs(spin) > Math.abs(steadySpin(this.motor, middle * duty))) low = middle;
      else high = middle;
    }
    return high;
  }

  private isDriven({ duty, spin }: Spell): boolean {
    return duty * spin > 0 && Math.abs(spin) > SLOWEST * steadySpin(this.motor, 1);
  }
}

/**
 * The motors whose speed for their duty is off by more than the share `tolerance`. The stronger one
 * tells the state of the battery and the floor, which are no fault of the other.
 */
export function outliersOf(wheels: Wheels<SteadySpells>, tolerance: number): Outlier[] {
  if (SIDES.some((side) => wheels[side].spells.length < SPELLS.fewest)) return [];
  const { left, right } = bySide((side) => wheels[side].charge());
  const charge = clamp(Math.max(left, right), CHARGE.least, CHARGE.most);
  return SIDES.flatMap((side) => {
    const wheel = wheels[side];
    const isOff =
      wheel.excess(charge * (1 - SLACK)) < -tolerance || wheel.excess(charge * (1 + SLACK)) > tolerance;
    return isOff ? { side, excess: wheel.excess(charge) } : [];
  });
}

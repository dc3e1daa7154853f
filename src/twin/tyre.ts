import type { Random } from '../core/random.js';
import type { Metres } from '../core/units.js';
import type { WheelFaults } from './injected-faults.js';

/** Slip changes over about this distance. If it were drawn anew at every step, it would average to nothing. */
const CORRELATION_LENGTH: Metres = 0.05;
/** The share of a wheel's travel that moves the robot on a slippery patch. */
const POOR_GRIP = 0.5;

/** One tyre's slip on an uneven floor, as a Gauss-Markov process over distance. */
export class Tyre {
  private slip: number;
  private patch = { remaining: 0, grip: 1 };

  constructor(
    private readonly slipStdDev: number,
    private readonly random: Random,
    private readonly faults: WheelFaults,
  ) {
    this.slip = slipStdDev * random.normal();
  }

  /** The distance covered over the ground when the wheel rolls by `travel`. */
  roll(travel: Metres): Metres {
    if (travel === 0) return 0;
    const correlation = Math.exp(-Math.abs(travel) / CORRELATION_LENGTH);
    this.slip =
      correlation * this.slip +
      Math.sqrt(1 - correlation * correlation) * this.slipStdDev * this.random.normal();
    return travel * (1 + this.slip) * this.gripOver(Math.abs(travel));
  }

  private gripOver(travel: Metres): number {
    const { slipperyFloor } = this.faults;
    if (slipperyFloor === 0) return 1;
    this.patch.remaining -= travel;
    if (this.patch.remaining <= 0)
      this.patch = {
        remaining: CORRELATION_LENGTH,
        grip: this.random.next() < slipperyFloor ? POOR_GRIP : 1,
      };
    return this.patch.grip;
  }
}

import { clamp } from '../../core/geometry.js';
import type { Metres, MetresPerSecond, Seconds } from '../../core/units.js';

/** The filter's time constant is the time between counts at this speed, plus half a report period. */
const FILTER_SPEED: MetresPerSecond = 0.15;

/**
 * Estimates a wheel's speed from its counts. The motor model predicts each change, so the low-pass filter adds little
 * lag.
 */
export class SpeedObserver {
  speed: MetresPerSecond = 0;
  private direction = 1;
  /** An upper bound on the speed of a wheel that is being braked. */
  private ceiling: MetresPerSecond = 0;

  constructor(
    private readonly countLength: Metres,
    private readonly singleChannel: boolean,
  ) {}

  /**
   * Takes the `travel` counted in `duration`, during which the duty had the sign `dutySign` and the model predicts this
   * `change` of speed. Returns the travel with its true sign.
   */
  update(travel: Metres, duration: Seconds, dutySign: number, change: MetresPerSecond): Metres {
    const signed = this.singleChannel ? this.direction * Math.abs(travel) : travel;
    // Friction and braking stop a wheel. Only a later step can start it the other way.
    const predicted = (this.speed + change) * this.speed < 0 ? 0 : this.speed + change;
    const weight = duration / (1.5 * duration + this.countLength / FILTER_SPEED);
    this.speed = predicted + weight * (signed / duration - (this.speed + predicted) / 2);
    if (this.singleChannel) this.inferDirection(dutySign === -this.direction, change);
    return signed;
  }

  /**
   * Infers a single-channel encoder's direction, as the firmware does: under an opposing duty the speed must fall, and
   * at zero it takes the duty's direction.
   */
  private inferDirection(opposed: boolean, change: MetresPerSecond): void {
    const maxMagnitude = opposed ? Math.max(0, this.ceiling - Math.abs(change) / 2) : Infinity;
    const magnitude = clamp(this.direction * this.speed, 0, maxMagnitude);
    this.ceiling = Math.min(maxMagnitude, 1.125 * magnitude);
    this.speed = this.direction * magnitude;
    if (opposed && magnitude === 0) this.direction = -this.direction;
  }
}

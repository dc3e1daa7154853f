import type { Metres, Seconds } from '../../core/units.js';

/**
 * Detects a wheel that is driven but stalled, or that turns the wrong way, from its travel over successive windows of
 * time.
 */
export class WheelFaultDetector {
  private direction = 0;
  private settled = false;
  private fromRest = false;
  private mustTurn = true;
  private elapsed: Seconds = Number.POSITIVE_INFINITY;
  private travel: Metres = 0;

  constructor(
    private readonly window: Seconds,
    /** An encoder that rests on an edge flickers by this much. */
    private readonly flicker: Metres,
    /** A wheel that starts from rest and goes this far the wrong way is reported at once. */
    private readonly runaway: Metres,
  ) {}

  /**
   * `direction` is the sign of the drive, and `mustTurn` says whether it is strong enough to be sure of turning a free
   * wheel.
   */
  update(
    direction: number,
    mustTurn: boolean,
    travel: Metres,
    duration: Seconds,
  ): 'stalled' | 'reversed' | undefined {
    if (direction !== this.direction) {
      this.fromRest = this.direction === 0 && this.elapsed >= this.window;
      this.direction = direction;
      this.startWindow(false);
    }
    this.mustTurn &&= mustTurn;
    this.elapsed += duration;
    this.travel += direction * travel;
    if (this.fromRest && this.travel < -this.flicker - this.runaway) return 'reversed';
    if (direction === 0 || this.elapsed < this.window) return undefined;
    const stalled = this.mustTurn && this.travel <= this.flicker;
    const fault = this.travel < -this.flicker ? 'reversed' : stalled ? 'stalled' : undefined;
    // The first window is ignored, since the wheel may still be coasting the other way.
    const { settled } = this;
    this.startWindow(true);
    return settled ? fault : undefined;
  }

  private startWindow(settled: boolean): void {
    this.settled = settled;
    this.mustTurn = true;
    this.elapsed = this.travel = 0;
  }
}

import type { Metres, Seconds } from '../../core/units.js';

/** Notices a wheel that is driven but stands still, or turns the wrong way. */
export class WheelWatch {
  private way = 0;
  private settled = false;
  private fromRest = false;
  private firm = true;
  private elapsed: Seconds = Number.POSITIVE_INFINITY;
  private travel: Metres = 0;

  constructor(
    private readonly window: Seconds,
    /** An encoder that rests on an edge flickers by this much. */
    private readonly flicker: Metres,
    /** A wheel that starts from rest and goes this far the wrong way is judged at once. */
    private readonly runaway: Metres,
  ) {}

  /** `way` is the sign of the drive, which is `firm` if a free wheel is sure to turn. */
  judge(way: number, firm: boolean, travel: Metres, duration: Seconds): 'stalled' | 'reversed' | undefined {
    if (way !== this.way) {
      this.fromRest = this.way === 0 && this.elapsed >= this.window;
      this.way = way;
      this.startWindow(false);
    }
    this.firm &&= firm;
    this.elapsed += duration;
    this.travel += way * travel;
    if (this.fromRest && this.travel < -this.flicker - this.runaway) return 'reversed';
    if (way === 0 || this.elapsed < this.window) return undefined;
    const stalled = this.firm && this.travel <= this.flicker;
    const verdict = this.travel < -this.flicker ? 'reversed' : stalled ? 'stalled' : undefined;
    // The first window is not judged: the wheel may still be coasting the other way.
    const { settled } = this;
    this.startWindow(true);
    return settled ? verdict : undefined;
  }

  private startWindow(settled: boolean): void {
    this.settled = settled;
    this.firm = true;
    this.elapsed = this.travel = 0;
  }
}

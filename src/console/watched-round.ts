import type { Seconds } from '../core/units.js';
import { NO_TURN_LIMIT } from '../match/ituro/serve.js';
import type { Run } from '../record/format.js';
import { FrameBuilder } from './frame-builder.js';

/** One of the rounds that the console could show. */
export class WatchedRound {
  readonly frameBuilder: FrameBuilder;
  phase: 'waiting' | 'playing' | 'over' = 'waiting';
  private spent: Seconds = 0;
  private runningSince: Seconds | undefined;

  constructor(readonly run: Run) {
    this.frameBuilder = new FrameBuilder(run);
  }

  /** Only in a round with a wall-clock time limit. */
  get secondsLeft(): Seconds | undefined {
    const { turns, roundSeconds } = this.run.game?.settings ?? {};
    if (turns !== NO_TURN_LIMIT || typeof roundSeconds !== 'number' || this.run.rig) return undefined;
    return Math.max(0, roundSeconds - this.elapsed());
  }

  /** The clock stands still while the turn is `held`, as the referee's does. */
  noteTurn(held: Promise<void> | undefined): void {
    this.phase = 'playing';
    this.runClock(held === undefined);
    held?.then(
      () => this.runClock(this.phase === 'playing'),
      () => undefined,
    );
  }

  /** Stops the game's clock until `resumed`, which it returns. */
  pause(resumed: Promise<void>): Promise<void> {
    this.frameBuilder.isPaused = true;
    return resumed.finally(() => {
      this.frameBuilder.isPaused = false;
    });
  }

  end(): void {
    this.phase = 'over';
    this.runClock(false);
  }

  private elapsed(): Seconds {
    return this.spent + (this.runningSince === undefined ? 0 : performance.now() / 1000 - this.runningSince);
  }

  private runClock(running: boolean): void {
    this.spent = this.elapsed();
    this.runningSince = running ? performance.now() / 1000 : undefined;
  }
}

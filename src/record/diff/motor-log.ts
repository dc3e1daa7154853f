import type { Side } from '../../core/kinematics.js';
import type { Duty, Metres, MetresPerSecond, Seconds } from '../../core/units.js';
import type { RecordedRobot } from '../format.js';

/** The lags that are tried, as multiples of the calibration's. */
const LAG_FACTORS = [0.7, 1, 1.25, 1.5, 1.75, 2, 2.5, 3, 3.5, 4, 5, 7];
/** A motor whose dead band is wider than this coasts between pulses, and its lag then varies tenfold with its duty. */
const COASTING_DEAD_BAND: Duty = 0.25;

/** A wheel's speed in metres a second, every `step`. */
export interface Speeds {
  readonly step: Seconds;
  readonly expected: readonly number[];
  readonly actual: readonly number[];
}

export interface MotorFit {
  /** The speed that its calibration predicts from its duty, and the measured speed. */
  readonly speeds: Speeds;
  /** Its speed, as a share of what its calibration gives for the same duty. */
  readonly strength: number;
  /** Whether it coasts between pulses, so that no one lag describes it. */
  readonly coasts: boolean;
  /** The time constant in its calibration. */
  readonly lag: Seconds;
  /** The fitted time constant, less the calibrated one. */
  readonly extraLag: Seconds;
}

/**
 * Fits one motor's gain and time constant against its calibration, by running a first-order model for each of
 * `LAG_FACTORS`.
 */
export class MotorLog {
  predictedTravel: Metres = 0;
  private readonly speeds = { expected: [] as number[], actual: [] as number[] };
  private duration: Seconds = 0;
  private readonly trials: {
    readonly lag: Seconds;
    speed: MetresPerSecond;
    squares: number;
    products: number;
  }[];

  constructor(private readonly motor: RecordedRobot['calibration']['motors'][Side]) {
    const { lag } = motor;
    this.trials = LAG_FACTORS.map((factor) => ({ lag: factor * lag, speed: 0, squares: 0, products: 0 }));
  }

  add(steadySpeed: MetresPerSecond, travel: Metres, elapsed: Seconds): void {
    this.predictedTravel += Math.abs(steadySpeed) * elapsed;
    for (const trial of this.trials) {
      const before = trial.speed;
      trial.speed += (steadySpeed - before) * (1 - Math.exp(-elapsed / trial.lag));
      const predicted = ((before + trial.speed) / 2) * elapsed;
      trial.squares += predicted * predicted;
      trial.products += predicted * travel;
    }
    this.duration += elapsed;
    this.speeds.expected.push(this.trials[LAG_FACTORS.indexOf(1)].speed);
    this.speeds.actual.push(travel / elapsed);
  }

  fit(): MotorFit {
    const best = this.trials.reduce((a, b) =>
      b.products ** 2 / b.squares > a.products ** 2 / a.squares ? b : a,
    );
    const { lag, forward } = this.motor;
    const coasts = (forward?.[0]?.duty ?? 0) > COASTING_DEAD_BAND;
    const speeds = { ...this.speeds, step: this.duration / this.speeds.actual.length };
    return { speeds, strength: best.products / best.squares, coasts, lag, extraLag: best.lag - lag };
  }
}

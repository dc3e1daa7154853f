import { dropOld } from '../../core/history.js';
import type { Seconds } from '../../core/units.js';
import { type Measurement, type PoseWithCovariance, predict, update } from './ekf.js';
import {
  HISTORY_LENGTH,
  INITIAL_ODOMETRY,
  motionBetween,
  type Odometry,
  type OdometryState,
} from './odometry.js';

/** A prediction is linearised, so one step covers at most this long. */
const MAX_PREDICTION: Seconds = 0.25;

interface Entry {
  readonly stamp: OdometryState;
  readonly measurement: Measurement | undefined;
  estimate: PoseWithCovariance;
}

/**
 * An extended Kalman filter that takes out-of-sequence measurements. Each is applied at its own time, and those
 * that were taken after it, but arrived before it, are then applied again.
 */
export class PoseFilter {
  private steps: Entry[];
  private cachedLatest: { readonly stamp: OdometryState; readonly estimate: PoseWithCovariance } | undefined;

  constructor(
    private readonly odometry: Odometry,
    start: PoseWithCovariance,
  ) {
    this.steps = [{ stamp: INITIAL_ODOMETRY, measurement: undefined, estimate: start }];
  }

  /** The estimate at the time of the newest odometry. */
  get latest(): PoseWithCovariance {
    const stamp = this.odometry.latest;
    if (this.cachedLatest?.stamp !== stamp)
      this.cachedLatest = { stamp, estimate: predictTo(this.steps[this.steps.length - 1], stamp) };
    return this.cachedLatest.estimate;
  }

  /** Whether the history still reaches back to `time`, so that a measurement from then can be applied. */
  covers(time: Seconds): boolean {
    return time >= this.steps[0].stamp.time && time > this.odometry.latest.time - HISTORY_LENGTH;
  }

  /** The estimate at `time`, from all the measurements up to then. */
  at(time: Seconds): PoseWithCovariance {
    return predictTo(this.steps[this.lastBy(time)], this.odometry.at(time));
  }

  /** Applies a measurement at `time`. Pass `prior` if `at(time)` has already been computed. */
  apply(
    time: Seconds,
    measurement: Measurement,
    prior: PoseWithCovariance = this.at(time),
  ): PoseWithCovariance {
    const { steps } = this;
    const position = this.lastBy(time) + 1;
    const step = { stamp: this.odometry.at(time), measurement, estimate: update(prior, measurement) };
    if (position === steps.length) steps.push(step);
    else steps.splice(position, 0, step);
    for (let index = position + 1; index < steps.length; index++) {
      const later = steps[index];
      later.estimate = predictTo(steps[index - 1], later.stamp);
      if (later.measurement) later.estimate = update(later.estimate, later.measurement);
    }
    this.cachedLatest = undefined;
    return step.estimate;
  }

  /** Discards the history, for a robot that turns out to be somewhere else. */
  restart(time: Seconds, estimate: PoseWithCovariance): void {
    this.steps = [{ stamp: this.odometry.at(time), measurement: undefined, estimate }];
    this.cachedLatest = undefined;
  }

  /**
   * Call it after each odometry report. It adds a prediction step when one is due, and drops steps that are too
   * old.
   */
  trimHistory(): void {
    const { steps } = this;
    const stamp = this.odometry.latest;
    if (stamp.time - steps[steps.length - 1].stamp.time > MAX_PREDICTION)
      steps.push({ stamp, measurement: undefined, estimate: this.latest });
    dropOld(steps, (step) => step.stamp.time < stamp.time - HISTORY_LENGTH);
  }

  private lastBy(time: Seconds): number {
    let index = this.steps.length - 1;
    while (index > 0 && this.steps[index].stamp.time > time) index--;
    return index;
  }
}

function predictTo(step: Entry, to: OdometryState): PoseWithCovariance {
  return predict(step.estimate, motionBetween(step.stamp, to));
}

import {
  clamp,
  distance,
  interpolatePose,
  ORIGIN,
  type Pose,
  relative,
  wrapAngle,
} from '../../core/geometry.js';
import { dropOld } from '../../core/history.js';
import { advance, forwardKinematics, type Wheels } from '../../core/kinematics.js';
import type { Metres, Seconds } from '../../core/units.js';
import type { Motion } from './ekf.js';
import type { ProcessNoise } from './process-noise.js';

/** How late a measurement may arrive and still be used. */
export const HISTORY_LENGTH: Seconds = 1;
/** The lever arm that turns a random walk of position into one of heading. */
const LEVER_ARM: Metres = 0.2;
const ADAPTATION = { rate: 0.1, maxNis: 9, maxInflation: 200 };

/** The dead-reckoned pose at one moment, and the variances accumulated up to then. */
export interface OdometryState {
  readonly time: Seconds;
  readonly pose: Pose;
  readonly along: number;
  readonly isotropic: number;
  readonly heading: number;
}

export const INITIAL_ODOMETRY: OdometryState = {
  time: -Infinity,
  pose: ORIGIN,
  along: 0,
  isotropic: 0,
  heading: 0,
};

export function motionBetween(from: OdometryState, to: OdometryState): Motion {
  return {
    step: relative(from.pose, to.pose),
    along: to.along - from.along,
    isotropic: to.isotropic - from.isotropic,
    heading: to.heading - from.heading,
  };
}

/** Dead reckoning. It drifts but never jumps: map corrections are kept apart from it. */
export class Odometry {
  /** Each wheel's travel since the first report. */
  travel: Wheels<Metres> = { left: 0, right: 0 };
  latest: OdometryState = INITIAL_ODOMETRY;
  /** The adaptive factor on the process noise's variance. */
  private inflation = 1;
  private readonly history: OdometryState[] = [];

  constructor(private readonly processNoise: ProcessNoise) {}

  /** Integrates the wheels' travels. `variance` is their combined extra variance, beyond the process noise. */
  roll(time: Seconds, rolled: Wheels<Metres>, track: Metres, variance = 0): void {
    const { latest } = this;
    if (variance > 0)
      this.latest = {
        ...latest,
        along: latest.along + variance / 4,
        heading: latest.heading + variance / track ** 2,
      };
    this.travel = { left: this.travel.left + rolled.left, right: this.travel.right + rolled.right };
    this.moveTo(time, advance(this.latest.pose, forwardKinematics(rolled, track)));
  }

  moveTo(time: Seconds, pose: Pose): void {
    const { processNoise, latest, history } = this;
    const driven = this.inflation * distance(latest.pose, pose);
    const turned = this.inflation * Math.abs(wrapAngle(pose.heading - latest.pose.heading));
    const elapsed = history.length === 0 ? 0 : Math.min(HISTORY_LENGTH, time - latest.time);
    const powered = driven + turned > 0 ? elapsed : 0;
    const along = processNoise.alongPerMetre ** 2 * driven + processNoise.alongPerSecond ** 2 * powered;
    const randomWalk = processNoise.randomWalk ** 2 * elapsed;
    const headingVariance =
      processNoise.headingPerMetre ** 2 * driven + processNoise.headingPerRadian ** 2 * turned;
    this.latest = {
      time,
      pose,
      along: latest.along + along,
      isotropic: latest.isotropic + along / 9 + processNoise.positionPerRadian ** 2 * turned + randomWalk,
      heading:
        latest.heading +
        headingVariance +
        processNoise.headingPerSecond ** 2 * powered +
        randomWalk / LEVER_ARM ** 2,
    };
    history.push(this.latest);
    dropOld(history, (state) => state.time < time - HISTORY_LENGTH);
  }

  /**
   * Covariance matching: inflates the process noise while the wheels slip, until they agree with the fixes again.
   * `nis` is a fix's normalised innovation squared for each axis, which averages 1 while the process noise is
   * right.
   */
  adapt(nis: number): void {
    const growth = Math.exp(ADAPTATION.rate * (Math.min(nis, ADAPTATION.maxNis) - 1));
    this.inflation = clamp(this.inflation * growth, 1, ADAPTATION.maxInflation);
  }

  /** The state at `time`, interpolated between reports. Outside the history it is the nearest report's. */
  at(time: Seconds): OdometryState {
    const { history } = this;
    if (time >= this.latest.time) return this.latest;
    let index = history.length - 1;
    while (index > 0 && history[index - 1].time > time) index--;
    if (index === 0) return history[0];
    const from = history[index - 1];
    const to = history[index];
    const share = (time - from.time) / (to.time - from.time);
    return {
      time,
      pose: interpolatePose(from.pose, to.pose, share),
      along: from.along + share * (to.along - from.along),
      isotropic: from.isotropic + share * (to.isotropic - from.isotropic),
      heading: from.heading + share * (to.heading - from.heading),
    };
  }
}

import { distance, ORIGIN, type Pose, relative, wrapAngle } from '../../core/geometry.js';
import { advance, arcOf, type Wheels } from '../../core/kinematics.js';
import type { Metres, Seconds } from '../../core/units.js';
import type { Motion } from './belief.js';
import type { Drift } from './drift.js';

/** How late a measurement may be and still be placed. */
export const MEMORY: Seconds = 1;
/** Turns a creep of position into one of heading. */
const LEVER: Metres = 0.2;

/** Where dead reckoning stood at one moment, and the variances that it had gathered by then. */
export interface Stamp {
  readonly time: Seconds;
  readonly pose: Pose;
  readonly along: number;
  readonly anyWay: number;
  readonly heading: number;
}

export const BEGINNING: Stamp = { time: -Infinity, pose: ORIGIN, along: 0, anyWay: 0, heading: 0 };

export function motionBetween(from: Stamp, to: Stamp): Motion {
  return {
    step: relative(from.pose, to.pose),
    along: to.along - from.along,
    anyWay: to.anyWay - from.anyWay,
    heading: to.heading - from.heading,
  };
}

/** Dead reckoning. It drifts but never jumps: map corrections are kept apart from it. */
export class Odometry {
  /** Each wheel's travel since the first report. */
  travel: Wheels<Metres> = { left: 0, right: 0 };
  latest: Stamp = BEGINNING;
  private readonly trail: Stamp[] = [];

  constructor(private readonly drift: Drift) {}

  roll(time: Seconds, rolled: Wheels<Metres>, track: Metres): void {
    this.travel = { left: this.travel.left + rolled.left, right: this.travel.right + rolled.right };
    this.reach(time, advance(this.latest.pose, arcOf(rolled, track)));
  }

  reach(time: Seconds, pose: Pose): void {
    const { drift, latest, trail } = this;
    const driven = distance(latest.pose, pose);
    const turned = Math.abs(wrapAngle(pose.heading - latest.pose.heading));
    const elapsed = trail.length === 0 ? 0 : Math.min(MEMORY, time - latest.time);
    const powered = driven + turned > 0 ? elapsed : 0;
    const along = drift.alongPerMetre ** 2 * driven + drift.alongPerSecond ** 2 * powered;
    const creep = drift.creep ** 2 * elapsed;
    const veer = drift.headingPerMetre ** 2 * driven + drift.headingPerRadian ** 2 * turned;
    this.latest = {
      time,
      pose,
      along: latest.along + along,
      anyWay: latest.anyWay + along / 9 + drift.positionPerRadian ** 2 * turned + creep,
      heading: latest.heading + veer + drift.headingPerSecond ** 2 * powered + creep / LEVER ** 2,
    };
    trail.push(this.latest);
    while (trail.length > 1 && trail[1].time < time - MEMORY) trail.shift();
  }

  /** Between reports it is interpolated; outside them it is the nearest one. */
  at(time: Seconds): Stamp {
    const { trail } = this;
    if (time >= this.latest.time) return this.latest;
    let index = trail.length - 1;
    while (index > 0 && trail[index - 1].time > time) index--;
    if (index === 0) return trail[0];
    const from = trail[index - 1];
    const to = trail[index];
    const share = (time - from.time) / (to.time - from.time);
    return {
      time,
      pose: {
        x: from.pose.x + share * (to.pose.x - from.pose.x),
        y: from.pose.y + share * (to.pose.y - from.pose.y),
        heading: from.pose.heading + share * wrapAngle(to.pose.heading - from.pose.heading),
      },
      along: from.along + share * (to.along - from.along),
      anyWay: from.anyWay + share * (to.anyWay - from.anyWay),
      heading: from.heading + share * (to.heading - from.heading),
    };
  }
}

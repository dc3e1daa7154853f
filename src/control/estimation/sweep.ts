import { compose, type Point, type Pose, relative, TURN, wrapAngle } from '../../core/geometry.js';
import type { ScanSample } from '../../core/robot.js';
import type { Metres, Seconds } from '../../core/units.js';
import { HISTORY_LENGTH } from './odometry.js';

/** The slowest lidars turn five times a second. */
const LONGEST_SWEEP: Seconds = 0.3;
const MOST_WAITING = 2000;
/** The sensor is taken to move evenly for this long. */
const LEG: Seconds = 0.0125;

/** A disc where beams are expected to hit something that is not on the map: a robot. */
export interface Mask extends Point {
  readonly radius: Metres;
}

/** One lidar return, and where the sensor was when it was taken. */
export interface Beam extends Point {
  readonly sensorX: Metres;
  readonly sensorY: Metres;
  readonly range: Metres;
}

/** Beams that are written over by the next sweep. New ones would be a fifth of a run's garbage. */
export type SpareBeams = { -readonly [Key in keyof Beam]: Beam[Key] }[];

export function endOf(sample: ScanSample): Seconds {
  return sample.time + (sample.ranges.length - 1) * sample.timeStep;
}

export function endOfSweep(sweep: readonly ScanSample[]): Seconds {
  return endOf(sweep[sweep.length - 1]);
}

/** Hides returns from the robot's own parts. It is smaller than the footprint, so that a touching wall is still seen. */
export function ownBodyMask(radius: Metres): Mask {
  return { x: 0, y: 0, radius: 0.8 * radius };
}

/** Gathers a lidar's readings into whole turns, whatever its speed and the size of its packets. */
export class Sweeps {
  private gathering: ScanSample[] = [];
  private angle = 0;
  private readonly whole: ScanSample[][] = [];

  add(sample: ScanSample): void {
    const { gathering } = this;
    // What came before a silence is no part of this turn.
    if (gathering.length > 0 && sample.time - endOfSweep(gathering) > LONGEST_SWEEP) this.clear();
    const span = Math.abs(sample.angleStep) * sample.ranges.length;
    this.gathering.push(sample);
    this.angle += span;
    const instant = sample.timeStep === 0 && span > TURN / 4;
    const overdue = endOf(sample) - this.gathering[0].time > LONGEST_SWEEP || gathering.length > MOST_WAITING;
    if (!instant && !overdue && this.angle < TURN - Math.min(span / 2, 0.1)) return;
    if (this.whole.push(this.gathering) > HISTORY_LENGTH / 0.1) this.whole.shift();
    this.clear();
  }

  /** The newest turn that was over by `time`. Older ones, from a link that stalled and flushed, are dropped. */
  takeBy(time: Seconds): ScanSample[] | undefined {
    let sweep: ScanSample[] | undefined;
    while (this.whole.length > 0 && endOfSweep(this.whole[0]) <= time) sweep = this.whole.shift();
    return sweep;
  }

  private clear(): void {
    this.gathering = [];
    this.angle = 0;
  }
}

/**
 * Motion compensation: a sweep's returns in the frame that the robot had at `time`, less those inside a mask in that frame. A
 * robot can turn 30° or more during a sweep, so each reading is placed by the odometry of its own moment.
 */
export function deskew(
  samples: readonly ScanSample[],
  mount: Pose,
  odometryAt: (time: Seconds) => Pose,
  time: Seconds,
  masks: readonly Mask[] = [],
  beams: SpareBeams = [],
): SpareBeams {
  const path = sensorPath(samples[0].time, time, mount, odometryAt);
  let count = 0;
  for (const { ranges, angle, angleStep, timeStep, time: start } of samples) {
    for (let reading = 0; reading < ranges.length; ) {
      // Along one leg of the path the sensor moves evenly, so each direction is the last one turned a little.
      const legs = Math.max(0, (start + reading * timeStep - samples[0].time) / LEG);
      const leg = Math.min(Math.floor(legs), path.length - 2);
      const from = path[leg];
      const to = path[leg + 1];
      const turn = wrapAngle(to.heading - from.heading);
      const shareStep = timeStep / LEG;
      const stepCos = Math.cos(angleStep + turn * shareStep);
      const stepSin = Math.sin(angleStep + turn * shareStep);
      let share = legs - leg;
      let dx = Math.cos(from.heading + turn * share + angle + reading * angleStep);
      let dy = Math.sin(from.heading + turn * share + angle + reading * angleStep);
      do {
        const range = ranges[reading++];
        const sensorX = from.x + share * (to.x - from.x);
        const sensorY = from.y + share * (to.y - from.y);
        const x = sensorX + range * dx;
        const y = sensorY + range * dy;
        if (range > 0 && range < Infinity && !isMasked(x, y, masks)) {
          if (count === beams.length) beams.push({ x, y, sensorX, sensorY, range });
          const beam = beams[count++];
          beam.x = x;
          beam.y = y;
          beam.sensorX = sensorX;
          beam.sensorY = sensorY;
          beam.range = range;
        }
        const turnedX = dx * stepCos - dy * stepSin;
        dy = dx * stepSin + dy * stepCos;
        dx = turnedX;
        share += shareStep;
      } while (reading < ranges.length && share < 1.25);
    }
  }
  return beams.slice(0, count);
}

/** Where the sensor was at each `LEG` from `start` until past `end`, as the robot would see it at `end`. */
function sensorPath(start: Seconds, end: Seconds, mount: Pose, odometryAt: (time: Seconds) => Pose): Pose[] {
  const frame = odometryAt(end);
  const path: Pose[] = [];
  for (let leg = 0; leg < 2 || start + (leg - 1) * LEG < end; leg++)
    path.push(compose(relative(frame, odometryAt(start + leg * LEG)), mount));
  return path;
}

export function isMasked(x: Metres, y: Metres, masks: readonly Mask[]): boolean {
  for (let index = 0; index < masks.length; index++) {
    const mask = masks[index];
    const dx = x - mask.x;
    const dy = y - mask.y;
    if (dx * dx + dy * dy < mask.radius * mask.radius) return true;
  }
  return false;
}

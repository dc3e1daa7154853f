import { compose, type Point, type Pose, relative, TURN, wrapAngle } from '../../core/geometry.js';
import type { ScanSample } from '../../core/robot.js';
import type { Metres, Seconds } from '../../core/units.js';
import { HISTORY_LENGTH } from './odometry.js';

/** The slowest lidars turn five times a second. */
const MAX_SWEEP_TIME: Seconds = 0.3;
const MAX_SAMPLES = 2000;
/** For deskewing, the sensor's path is split into segments of this duration, each at constant velocity. */
const SEGMENT_TIME: Seconds = 0.0125;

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

/** Beams that the next sweep overwrites. Allocating new ones would make a fifth of a run's garbage. */
export type BeamBuffer = { -readonly [Key in keyof Beam]: Beam[Key] }[];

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
  private current: ScanSample[] = [];
  private angle = 0;
  private readonly complete: ScanSample[][] = [];

  add(sample: ScanSample): void {
    const { current } = this;
    // Samples from before a gap in the data do not belong to this turn.
    if (current.length > 0 && sample.time - endOfSweep(current) > MAX_SWEEP_TIME) this.clear();
    const span = Math.abs(sample.angleStep) * sample.ranges.length;
    this.current.push(sample);
    this.angle += span;
    const instant = sample.timeStep === 0 && span > TURN / 4;
    const overdue = endOf(sample) - this.current[0].time > MAX_SWEEP_TIME || current.length > MAX_SAMPLES;
    if (!instant && !overdue && this.angle < TURN - Math.min(span / 2, 0.1)) return;
    if (this.complete.push(this.current) > HISTORY_LENGTH / 0.1) this.complete.shift();
    this.clear();
  }

  /** The newest turn that was over by `time`. Older ones, from a link that stalled and flushed, are dropped. */
  takeBy(time: Seconds): ScanSample[] | undefined {
    let sweep: ScanSample[] | undefined;
    while (this.complete.length > 0 && endOfSweep(this.complete[0]) <= time) sweep = this.complete.shift();
    return sweep;
  }

  private clear(): void {
    this.current = [];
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
  beams: BeamBuffer = [],
): BeamBuffer {
  const path = sensorPath(samples[0].time, time, mount, odometryAt);
  let count = 0;
  for (const { ranges, angle, angleStep, timeStep, time: start } of samples) {
    for (let reading = 0; reading < ranges.length; ) {
      // Within a segment the sensor turns at a constant rate, so each direction is the previous one rotated by a fixed
      // step.
      const segments = Math.max(0, (start + reading * timeStep - samples[0].time) / SEGMENT_TIME);
      const segment = Math.min(Math.floor(segments), path.length - 2);
      const from = path[segment];
      const to = path[segment + 1];
      const turn = wrapAngle(to.heading - from.heading);
      const shareStep = timeStep / SEGMENT_TIME;
      const stepCos = Math.cos(angleStep + turn * shareStep);
      const stepSin = Math.sin(angleStep + turn * shareStep);
      let share = segments - segment;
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

/** Where the sensor was at each `SEGMENT_TIME` from `start` until past `end`, as the robot would see it at `end`. */
function sensorPath(start: Seconds, end: Seconds, mount: Pose, odometryAt: (time: Seconds) => Pose): Pose[] {
  const frame = odometryAt(end);
  const path: Pose[] = [];
  for (let segment = 0; segment < 2 || start + (segment - 1) * SEGMENT_TIME < end; segment++)
    path.push(compose(relative(frame, odometryAt(start + segment * SEGMENT_TIME)), mount));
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

import type { Direction } from '../../core/lidar-models.js';
import type { Metres } from '../../core/units.js';
import { type LidarPacket, stepOf } from './packets.js';

/** Degrees anticlockwise from the sensor's front, in [0, 360), and the range. */
export type LidarPoint = readonly [degrees: number, range: Metres];

export interface Turn {
  /** Whether the head went all the way round with no reading lost. */
  readonly complete: boolean;
  /** Those readings in which something came back. */
  readonly points: readonly LidarPoint[];
}

/** Sorts readings into turns of the head, each starting at the sensor's front. */
export class TurnSplitter {
  private points: LidarPoint[] = [];
  private last: number | undefined;
  /** The degrees of this turn that were read without a gap. */
  private covered = 0;
  private isUnbroken = false;
  private isFirst = true;

  constructor(
    private readonly direction: Direction,
    private readonly maxStep: number,
  ) {}

  /** The turns that these packets finish. */
  push(packets: readonly LidarPacket[]): Turn[] {
    const turns: Turn[] = [];
    for (const packet of packets) {
      const step = stepOf(packet);
      packet.millimetres.forEach((millimetres, reading) => {
        const head = (packet.startDegrees + reading * step) % 360;
        turns.push(...this.turnTo(head));
        const sensorDegrees = head + (packet.parallax?.[reading] ?? 0);
        if (millimetres > 0) this.points.push([this.anticlockwise(sensorDegrees), millimetres / 1000]);
      });
    }
    return turns;
  }

  /** The turn under way, if it has any points. */
  finish(): Turn[] {
    const { points, last = 0 } = this;
    const complete = this.isUnbroken && last >= 360 - this.maxStep;
    this.points = [];
    this.covered = 0;
    this.isFirst = false;
    return points.length > 0 ? [{ complete, points }] : [];
  }

  private turnTo(head: number): Turn[] {
    const { last = head, maxStep } = this;
    const step = ((head - last + 540) % 360) - 180;
    const isSmooth = Math.abs(step) <= maxStep;
    // A failing motor makes angles jump about, and each jump back is not a new turn.
    const isDue = this.isFirst || this.covered > (isSmooth ? maxStep : 180);
    const isNew = head < last - maxStep && isDue;
    const finished = isNew ? this.finish() : [];
    if (isNew || this.last === undefined) this.isUnbroken = head < maxStep;
    else if (isSmooth) this.covered += step;
    else this.isUnbroken = false;
    this.last = head;
    return finished;
  }

  private anticlockwise(sensorDegrees: number): number {
    const degrees = (this.direction === 'clockwise' ? -sensorDegrees : sensorDegrees) + 720;
    return (Math.round(degrees * 1e6) % 360e6) / 1e6;
  }
}

import { countLength, type RobotModel } from '../../config/model.js';
import { TURN } from '../../core/geometry.js';
import { bySide, type Wheels } from '../../core/kinematics.js';
import type { RangeSample, ScanSample, WheelSample } from '../../core/robot.js';
import type { Metres, Seconds } from '../../core/units.js';
import type { MessageOf } from '../../protocol/codec.js';
import { FULL_DUTY, HORIZON_MS, NO_BATTERY } from '../../protocol/messages.js';
import { DeviceClock } from '../device-clock.js';

export type Telemetry = MessageOf<'telemetry'>;

const STALE_AFTER: Seconds = 0.25;
const HORIZON: Seconds = HORIZON_MS / 1000;
/**
 * A command's expiry stays this far inside the firmware's horizon, to allow for error in our estimate of the board's
 * clock.
 */
const CLOCK_ERROR: Seconds = 0.01;
const ANGLE_UNIT = TURN / 0x10000;

/**
 * Tracks a board's clock and encoder counters from its telemetry, across wraps and reboots, and converts reports to
 * samples.
 */
export class TelemetryTracker {
  latest: Telemetry | undefined;
  /** When the latest report was measured, on the host's clock. */
  measuredAt: Seconds = Number.NEGATIVE_INFINITY;
  /** How much longer the latest report took to arrive than the quickest ones. */
  lateness: Seconds = 0;
  readonly linkDelay: Seconds;
  private readonly counts = { left: 0, right: 0 };
  private readonly countLengths: Wheels<Metres> | undefined;
  private readonly deviceClock: DeviceClock;

  constructor(model: RobotModel) {
    this.linkDelay = model.linkDelay;
    this.deviceClock = new DeviceClock({ wrap: 2 ** 32 / 1000, linkDelay: model.linkDelay });
    if (model.ticksPerTurn) this.countLengths = bySide((side) => countLength(model, side) ?? 0);
  }

  /**
   * Freshness goes by the time of measurement and not of arrival, because a backlog does not show that the board is
   * alive.
   */
  isFresh(now: Seconds): boolean {
    return now - this.measuredAt - this.linkDelay < STALE_AFTER;
  }

  /**
   * Takes a report, and says how it relates to the last. A `repeat` is a duplicate or is out of order, and is ignored.
   */
  update(report: Telemetry, now: Seconds): 'next' | 'newBoot' | 'repeat' {
    const last = this.latest;
    const sameBoot = report.bootId === last?.bootId;
    const follows = sameBoot && ((report.time - last.time) | 0) > 0;
    // A clock that went back and stays back is a board that rebooted without changing its boot id.
    if (sameBoot && !follows && this.isFresh(now)) return 'repeat';
    if (follows) {
      this.counts.left += (report.leftCount - last.leftCount) | 0;
      this.counts.right += (report.rightCount - last.rightCount) | 0;
    } else this.deviceClock.reset();
    this.latest = report;
    this.measuredAt = this.deviceClock.hostTime(report.time / 1000, now);
    this.lateness = now - this.measuredAt - this.linkDelay;
    return follows ? 'next' : 'newBoot';
  }

  /**
   * The expiry time, on the board's clock, of a command that should last `ttl` from now. It errs early, and never
   * passes the firmware's horizon even if reports arrive instantly. So the bound on stopping counts from the sending,
   * however slow or asymmetric the link is.
   */
  expiry(report: Telemetry, now: Seconds, ttl: Seconds, delay: Seconds): number {
    const maxTtl = HORIZON - this.linkDelay - Math.max(0, CLOCK_ERROR - delay);
    const ahead = now - this.measuredAt + Math.min(ttl, maxTtl);
    return (report.time + Math.floor(ahead * 1000)) >>> 0;
  }

  wheelSample(report: Telemetry, extraDelay: Seconds | undefined): WheelSample {
    const { counts, countLengths } = this;
    return {
      kind: 'wheels',
      time: this.measuredAt,
      travel: countLengths && {
        left: counts.left * countLengths.left,
        right: counts.right * countLengths.right,
      },
      duty: { left: report.leftDuty / FULL_DUTY, right: report.rightDuty / FULL_DUTY },
      battery: report.battery === NO_BATTERY ? undefined : report.battery / 1000,
      extraDelay,
    };
  }

  rangeSample(report: Telemetry, { time, sensor, range }: MessageOf<'range'>): RangeSample {
    return { kind: 'range', time: this.hostTime(report, time), sensor, range: range / 1000 };
  }

  scanSample(report: Telemetry, scan: MessageOf<'scan'>): ScanSample {
    return {
      kind: 'scan',
      time: this.hostTime(report, scan.time),
      timeStep: scan.timeStep / 1e6,
      angle: scan.angle * ANGLE_UNIT,
      angleStep: scan.angleStep * ANGLE_UNIT,
      ranges: scan.ranges.map((millimetres) => millimetres / 1000),
    };
  }

  private hostTime(report: Telemetry, boardTime: number): Seconds {
    return this.measuredAt + ((boardTime - report.time) | 0) / 1000;
  }
}

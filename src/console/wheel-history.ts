import { bySide, type Wheels } from '../core/kinematics.js';
import { mean, sum } from '../core/statistics.js';
import type { Seconds } from '../core/units.js';
import type { Entry } from '../record/format.js';
import type { RobotState } from './messages.js';

const MIN_WINDOW: Seconds = 0.1;
const COMMAND_TIMEOUT: Seconds = 0.12;
/** A report older than this no longer says what a robot is doing. */
const REPORT_TIMEOUT: Seconds = 0.5;

/**
 * A robot's latest commands and reports, as means over whole ticks. Commands ripple within a tick, and a frame is made
 * at the same point of each, so single samples would be biased.
 */
export class WheelHistory {
  private readonly window: Seconds;
  private commands: Entry<'command'>[] = [];
  private reports: Entry<'wheels'>[] = [];

  constructor(tick = MIN_WINDOW) {
    this.window = tick * Math.ceil(MIN_WINDOW / tick - 1e-9);
  }

  add(entry: Entry<'command' | 'wheels'>): void {
    const since = entry.time - this.window;
    if (entry.kind === 'command')
      this.commands = [...this.commands.filter(({ time }) => time > since - COMMAND_TIMEOUT), entry];
    else this.reports = [...this.reports.filter(({ time }) => time > since - 0.01), entry];
  }

  /** For a robot that has stopped reporting, it gives only the command and the time since the last report. */
  stateAt(now: Seconds, isOffline: boolean): Partial<RobotState> {
    const [first, last] = [this.reports[0], this.reports.at(-1)];
    const commanded = this.commandedAt(now);
    if (!last) return { commanded };
    if (isOffline || now - last.time > REPORT_TIMEOUT) return { commanded, silence: now - last.time };
    const [from, to, elapsed] = [first.travel, last.travel, last.takenAt - first.takenAt];
    return {
      commanded,
      measured: from && to && elapsed > 0 ? bySide((side) => (to[side] - from[side]) / elapsed) : undefined,
      // A motor that has been cut shows as that at once.
      duty: bySide((side) => last.duty[side] && mean(this.reports.map(({ duty }) => duty[side]))),
      delay: last.time - last.takenAt,
      battery: last.battery,
    };
  }

  /** The time-weighted mean of the commanded wheel speeds. Undefined under raw duty, which commands no speed. */
  private commandedAt(now: Seconds): Wheels | undefined {
    const { commands, window } = this;
    const held = commands.flatMap(({ time, action, wheels }, at) => {
      const until = Math.min(commands[at + 1]?.time ?? now, time + COMMAND_TIMEOUT);
      const share = (until - Math.max(time, now - window)) / window;
      return share > 0 ? { action, wheels, share } : [];
    });
    if (held.some(({ action }) => action === 'driveRaw')) return undefined;
    return bySide((side) => sum(held.map(({ wheels, share }) => share * (wheels?.[side] ?? 0))));
  }
}

import { TURN } from '../../core/geometry.js';
import { bySide, SIDES } from '../../core/kinematics.js';
import { largest, median } from '../../core/statistics.js';
import type { Metres } from '../../core/units.js';
import { type Column, Columns, unitOf } from '../../files/table/columns.js';
import { Table } from '../../files/table/table.js';
import { fileError } from '../../files/user-file.js';
import { PERCENT_DUTY, type Sweep } from '../motors/sweep.js';

const DRIVE = '\\b(command|cmd|pwm|duty)\\b';
const SIDE = { left: '\\b(left|l)\\b', right: '\\b(right|r)\\b' };
const COMMAND = { name: 'pwm', heading: new RegExp(DRIVE) };
const COMMANDS = bySide((side) => ({
  name: `${side} pwm`,
  heading: new RegExp(`^(?=.*${DRIVE}).*${SIDE[side]}`),
}));
const SPEEDS = bySide((side) => ({
  name: `${side} (rpm)`,
  heading: new RegExp(`^(?!.*${DRIVE}).*${SIDE[side]}(?!.*\\b(ticks|current|position|counts?)\\b)`),
}));
const BATTERY = { name: 'battery (V)', heading: /\b(battery|voltage|volts|vbat)\b/ };
const RPM = { rpm: 1, 'rad s': 60 / TURN, 'deg s': 1 / 6, 'rev s': 60, rps: 60 };
const METRES_PER_SECOND = { 'mm s': 0.001, 'cm s': 0.01, 'm s': 1, mps: 1 };
/** No small robot's battery has this many volts, so larger figures are millivolts. */
const MAX_VOLTS = 100;

/** Reads a PWM sweep: a row for each command, shared or one per wheel, with the steady speed of each wheel. */
export function readSweepCsv(path: string, text: string, metresPerTurn: Metres | undefined): Sweep {
  const columns = new Columns(new Table(path, text), [COMMAND, SPEEDS.left, SPEEDS.right]);
  const inRpm = (column: Column): number[] => {
    const ground = unitOf(column, METRES_PER_SECOND);
    if (ground && !metresPerTurn) {
      throw fileError(
        path,
        "These speeds are over the ground. Add --metres-per-turn M, the wheel's diameter times π.",
      );
    }
    const unit = ground && metresPerTurn ? (60 * ground) / metresPerTurn : (unitOf(column, RPM) ?? 1);
    return column.values.map((value) => value * unit);
  };
  const isShared = SIDES.every((side) => !columns.optional(COMMANDS[side]));
  const commands = bySide((side) => columns.get(isShared ? COMMAND : COMMANDS[side]));
  const speeds = bySide((side) => inRpm(columns.get(SPEEDS[side])));
  const battery = columns.optional(BATTERY)?.values;
  const perVolt = battery && median(battery) > MAX_VOLTS ? 1000 : 1;
  const rows = commands.left.values.map((_, row) => ({
    command: bySide((side) => commands[side].values[row]),
    rpm: bySide((side) => speeds[side][row]),
    battery: battery && battery[row] / perVolt,
  }));
  return { kind: 'sweep', unit: commandUnit(commands.left), rows };
}

/** Commands stay in the file's unit. Where its heading names none, their range is all that tells it. */
function commandUnit({ words, values }: Column): string {
  if (words.some((word) => /^(%|percent|pct)$/.test(word))) return PERCENT_DUTY;
  const most = largest(values.map(Math.abs));
  const full = words.findLast((word) => /^\d+$/.test(word) && Number(word) >= Math.max(most, 255));
  if (full) return `PWM counts of ${full}`;
  if (most <= 1) return 'share of full duty';
  return `${most > 100 ? 'PWM counts' : "the file's unit"}, up to ${most}`;
}

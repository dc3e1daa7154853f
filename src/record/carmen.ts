import { DEGREE, type Pose, relative, TURN } from '../core/geometry.js';
import type { Metres, Radians } from '../core/units.js';
import { filledLines } from '../files/lines.js';
import { readText } from '../files/text.js';
import { type FileKind, fileError, quote } from '../files/user-file.js';
import { type LoggedScan, MAX_BEAMS } from './logged-scan.js';

const LOG: FileKind = { name: 'CARMEN log', maxKilobytes: 200_000 };

/** The PARAM lines that describe the laser of FLASER lines. */
const PARAMS = {
  laser_front_laser_fov: 'fieldOfView',
  laser_front_laser_resolution: 'resolution',
  robot_front_laser_max: 'maxRange',
  robot_frontlaser_offset: 'x',
  robot_frontlaser_side_offset: 'y',
  robot_frontlaser_angular_offset: 'heading',
} as const;

/** The values of those PARAM lines, in the log's own units. */
type FrontLaser = Partial<Record<(typeof PARAMS)[keyof typeof PARAMS], number>>;

/** The front laser's scans in a CARMEN log, in the file's order. Their clocks are ignored: real ones run backward. */
export function readCarmen(path: string): LoggedScan[] {
  const [flasers, robotLasers]: LoggedScan[][] = [[], []];
  const laser: FrontLaser = {};
  for (const { line, text } of filledLines(readText(path, LOG))) {
    const fields = new Fields(text, (problem) => fileError(path, problem, { line, column: 1 }));
    const kind = fields.word().toUpperCase();
    if (kind === 'PARAM') readParam(fields, laser);
    else if (kind === 'ROBOTLASER1') robotLasers.push(readRobotLaser(fields));
    else if (kind === 'FLASER' && robotLasers.length === 0) flasers.push(readFlaser(fields, laser));
  }
  // CARMEN's logger can write each scan in both forms, and ROBOTLASER1 says more.
  const scans = robotLasers.length > 0 ? robotLasers : flasers;
  if (scans.length > 0) return scans;
  throw fileError(path, 'There is no FLASER or ROBOTLASER1 line in this file. Give a CARMEN log.');
}

function readParam(fields: Fields, laser: FrontLaser): void {
  const name = fields.word().toLowerCase();
  if (Object.hasOwn(PARAMS, name)) laser[PARAMS[name as keyof typeof PARAMS]] = fields.number();
}

/**
 * A FLASER line has the ranges, the laser's pose and the odometry pose. Its geometry comes from earlier PARAM lines.
 */
function readFlaser(fields: Fields, laser: FrontLaser): LoggedScan {
  const { x = 0, y = 0, heading = 0, maxRange = 0 } = laser;
  const ranges = fields.ranges(maxRange);
  // The first pose is the laser's, but mapping programs overwrite it with their own estimate.
  const [, odometry] = [fields.pose(), fields.pose()];
  return { odometry, mount: { x, y, heading }, ...beamAnglesOf(ranges.length, laser, fields), ranges };
}

/** FLASER's beams lie evenly about the front, over half a turn unless the log says otherwise. */
function beamAnglesOf(
  count: number,
  { fieldOfView, resolution }: FrontLaser,
  fields: Fields,
): Pick<LoggedScan, 'angle' | 'angleStep'> {
  // An odd count has a beam at each end.
  const steps = count - (count % 2);
  // No scanner sees a mere 6°, so a figure that small is in radians.
  const stated = fieldOfView && fieldOfView * (fieldOfView < 6.3 ? 1 : DEGREE);
  const angleStep = resolution === undefined ? (stated ?? TURN / 2) / steps : resolution * DEGREE;
  const span = stated ?? angleStep * steps;
  const agree = Math.abs(angleStep * steps - span) <= angleStep + 0.01 * span;
  if (agree && span > 0 && span < 1.01 * TURN) return { angle: -span / 2, angleStep };
  const degrees = (angle: Radians): string => `${Number((angle / DEGREE).toFixed(3))}°`;
  throw fields.refusal(
    `${count} beams, ${degrees(angleStep)} apart, do not make a field of view of ${agree ? 'up to 360°' : degrees(span)}. ` +
      'Correct the PARAM lines laser_front_laser_fov and laser_front_laser_resolution.',
  );
}

function readRobotLaser(fields: Fields): LoggedScan {
  const [_type, angle, _fieldOfView, angleStep, maxRange, _accuracy, _remissionMode] = fields.numbers(7);
  const ranges = fields.ranges(maxRange);
  if (angleStep === 0 || Math.abs(angleStep) * (ranges.length - 1) > 1.01 * TURN)
    throw fields.refusal(
      `${ranges.length} beams cannot be ${angleStep} rad apart. Give this line's angles in radians.`,
    );
  fields.numbers(fields.count('remissions', 0));
  const [laser, odometry] = [fields.pose(), fields.pose()];
  return { odometry, mount: relative(odometry, laser), angle, angleStep, ranges };
}

/** A cursor over the fields of one line. */
class Fields {
  private readonly words: readonly string[];
  private at = 0;

  constructor(
    text: string,
    readonly refusal: (problem: string) => Error,
  ) {
    this.words = text.trim().split(/[\s;]+/);
  }

  word(): string {
    return this.words[this.at++] ?? '';
  }

  number(): number {
    const word = this.word();
    if (word === '') throw this.refusal('This line is cut short. Remove it.');
    const value = Number(word.replace(',', '.'));
    if (Number.isFinite(value)) return value;
    throw this.refusal(`${quote(word)} is not a number. Correct or remove this line.`);
  }

  numbers(count: number): number[] {
    return Array.from({ length: count }, () => this.number());
  }

  count(what: string, least: number): number {
    const count = this.number();
    if (Number.isInteger(count) && count >= least && count <= MAX_BEAMS) return count;
    throw this.refusal(
      `The number of ${what} must be from ${least} to ${MAX_BEAMS}, not ${count}. Correct this line.`,
    );
  }

  pose(): Pose {
    const [x, y, heading] = this.numbers(3);
    return { x, y, heading };
  }

  /** A count, and that many ranges. A laser reports "no return" as its `maxRange`, which is 0 if unknown. */
  ranges(maxRange: Metres): Metres[] {
    return Array.from({ length: this.count('beams', 2) }, () => {
      if (/^[-+]?(inf|nan)/i.test(this.words[this.at])) {
        this.at++;
        return 0;
      }
      const range = this.number();
      return maxRange > 0 && range >= maxRange ? 0 : range;
    });
  }
}

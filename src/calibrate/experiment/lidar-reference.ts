import type { Subscription } from 'rxjs';
import type { RobotModel } from '../../config/model.js';
import { type Beam, deskew } from '../../control/estimation/sweep.js';
import type { Clock } from '../../core/clock.js';
import { ORIGIN, type Point, type Pose, unwrapAngle, wrapAngle } from '../../core/geometry.js';
import type { Robot, ScanSample } from '../../core/robot.js';
import type { Seconds } from '../../core/units.js';
import { SetupError } from '../errors.js';
import type { Fitter } from './fits.js';
import { gather } from './gather.js';
import { BINS, ringOf } from './standing-scan.js';
import type { ReferenceSensor } from './trial.js';

const AVERAGING_TIME: Seconds = 0.3;
/** Long enough to hold a half turn and the measurement after it. */
const SCAN_HISTORY: Seconds = 8;

/** Matches each standing scan against the one before, so it needs no map. */
export class LidarReference implements ReferenceSensor {
  readonly name = 'lidar';
  readonly noise = { position: 0.001, heading: 0.001, aim: 0 };
  private last: readonly Point[] | undefined;
  private beforeLast: readonly Point[] | undefined;
  private readonly scans: ScanSample[] = [];

  constructor(
    private readonly robot: Robot,
    private readonly clock: Clock,
    private readonly model: RobotModel,
    private readonly runFit: Fitter,
    until: Subscription,
  ) {
    until.add(this.robot.samples$.subscribe((sample) => sample.kind === 'scan' && this.keep(sample)));
  }

  async begin(): Promise<readonly Point[]> {
    this.last = await this.standingRing(4 * AVERAGING_TIME);
    return this.last;
  }

  async measure(expected: Pose): Promise<Pose> {
    const beams = await this.standingBeams(AVERAGING_TIME);
    const pose = this.last && (await this.runFit('locate', beams, this.last, expected));
    if (!pose) {
      throw new SetupError(
        'Its scans before and after a move do not match. Give it walls or boxes to see on at least two sides, ' +
          'and keep people back.',
      );
    }
    [this.beforeLast, this.last] = [this.last, ringOf(beams)];
    return { ...pose, heading: unwrapAngle(pose.heading, expected.heading) };
  }

  /** A scan that is stamped late shows the robot behind where the wheels have it. */
  async latency(path: (time: Seconds) => Pose, from: Seconds, to: Seconds): Promise<Seconds | undefined> {
    const scans = this.scans.filter(({ time }) => time >= from && time <= to);
    if (scans.length === 0 || !this.beforeLast) return undefined;
    const expected = path(to);
    const pose = await this.runFit('locate', deskew(scans, ORIGIN, path, to), this.beforeLast, expected);
    const turnRate = (expected.heading - path(from).heading) / (to - from);
    return pose && wrapAngle(expected.heading - pose.heading) / turnRate;
  }

  /** What it sees all round, averaged over `duration`. */
  async standingRing(duration: Seconds): Promise<Point[]> {
    return ringOf(await this.standingBeams(duration));
  }

  private keep(scan: ScanSample): void {
    const { scans } = this;
    if (scans.length > 0 && scans[0].time < scan.time - 2 * SCAN_HISTORY)
      scans.splice(0, scans.findLastIndex(({ time }) => time < scan.time - SCAN_HISTORY) + 1);
    scans.push(scan);
  }

  private async standingBeams(duration: Seconds): Promise<Beam[]> {
    const since = this.clock.now();
    const standing = (): ScanSample[] => this.scans.filter(({ time }) => time >= since);
    const scans = await gather(this.clock, duration, standing);
    const beams = scans.length === 0 ? [] : deskew(scans, ORIGIN, () => ORIGIN, this.clock.now());
    const outside = beams.filter(({ range }) => range > this.model.radius);
    if (outside.length < BINS) throw new SetupError('Its lidar sees next to nothing. Run "twinrig doctor".');
    return outside;
  }
}

import type { Subscription } from 'rxjs';
import type { RobotModel } from '../../config/model.js';
import { type Beam, deskew } from '../../control/estimation/sweep.js';
import type { Clock } from '../../core/clock.js';
import { ORIGIN, type Point, type Pose, unwrapAngle, wrapAngle } from '../../core/geometry.js';
import type { Robot, ScanSample } from '../../core/robot.js';
import type { Seconds } from '../../core/units.js';
import { SetupError } from '../errors.js';
import { awaitReadings } from './await-readings.js';
import type { Fitter } from './fits.js';
import { averageScan, BINS } from './standing-scan.js';
import type { ReferenceSensor } from './trial.js';

const AVERAGING_TIME: Seconds = 0.3;
/** Long enough to hold a half turn and the measurement after it. */
const SCAN_HISTORY: Seconds = 8;

/** Measures motion by matching each stationary scan against the one before, so it needs no map. */
export class LidarReference implements ReferenceSensor {
  readonly name = 'lidar';
  readonly noise = { position: 0.001, heading: 0.001, aim: 0 };
  private lastScan: readonly Point[] | undefined;
  private previousScan: readonly Point[] | undefined;
  private readonly scans: ScanSample[] = [];

  constructor(
    private readonly robot: Robot,
    private readonly clock: Clock,
    private readonly model: RobotModel,
    private readonly runFit: Fitter,
    teardown: Subscription,
  ) {
    teardown.add(this.robot.samples$.subscribe((sample) => sample.kind === 'scan' && this.keep(sample)));
  }

  async begin(): Promise<readonly Point[]> {
    this.lastScan = await this.averagedScan(4 * AVERAGING_TIME);
    return this.lastScan;
  }

  async measure(expected: Pose): Promise<Pose> {
    const beams = await this.stationaryBeams(AVERAGING_TIME);
    const pose = this.lastScan && (await this.runFit('locate', beams, this.lastScan, expected));
    if (!pose) {
      throw new SetupError(
        'Its scans before and after a move do not match. Give it walls or boxes to see on at least two sides, ' +
          'and keep people back.',
      );
    }
    [this.previousScan, this.lastScan] = [this.lastScan, averageScan(beams)];
    return { ...pose, heading: unwrapAngle(pose.heading, expected.heading) };
  }

  /**
   * Measures the lidar's time offset in a spin: a scan that is stamped late shows the robot behind where odometry has
   * it.
   */
  async latency(path: (time: Seconds) => Pose, from: Seconds, to: Seconds): Promise<Seconds | undefined> {
    const scans = this.scans.filter(({ time }) => time >= from && time <= to);
    if (scans.length === 0 || !this.previousScan) return undefined;
    const expected = path(to);
    const pose = await this.runFit('locate', deskew(scans, ORIGIN, path, to), this.previousScan, expected);
    const turnRate = (expected.heading - path(from).heading) / (to - from);
    return pose && wrapAngle(expected.heading - pose.heading) / turnRate;
  }

  /** A full scan of the stationary robot, averaged over `duration`. */
  async averagedScan(duration: Seconds): Promise<Point[]> {
    return averageScan(await this.stationaryBeams(duration));
  }

  private keep(scan: ScanSample): void {
    const { scans } = this;
    if (scans.length > 0 && scans[0].time < scan.time - 2 * SCAN_HISTORY)
      scans.splice(0, scans.findLastIndex(({ time }) => time < scan.time - SCAN_HISTORY) + 1);
    scans.push(scan);
  }

  private async stationaryBeams(duration: Seconds): Promise<Beam[]> {
    const since = this.clock.now();
    const stationary = (): ScanSample[] => this.scans.filter(({ time }) => time >= since);
    const scans = await awaitReadings(this.clock, duration, stationary);
    const beams = scans.length === 0 ? [] : deskew(scans, ORIGIN, () => ORIGIN, this.clock.now());
    const outside = beams.filter(({ range }) => range > this.model.radius);
    if (outside.length < BINS)
      throw new SetupError('Its lidar gives almost no readings. Run "twinrig doctor".');
    return outside;
  }
}

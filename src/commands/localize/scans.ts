import { Localiser } from '../../control/estimation/localiser.js';
import type { Surfaces } from '../../control/estimation/surfaces.js';
import { compose, type Pose, relative } from '../../core/geometry.js';
import type { Metres, Seconds } from '../../core/units.js';
import type { Walls } from '../../core/walls.js';
import type { LoggedScan } from '../../record/logged-scan.js';
import { DEFAULT_PROCESS_NOISE } from '../logs/recorded-odometry.js';

/** Scanners report "no return" as their greatest range, such as 81.83 m. */
const MAX_RANGE: Metres = 40;
/** A log's times are not used. Its scans are given this nominal period. */
const SCAN_PERIOD: Seconds = 0.2;
/** A log does not state its robot's size. */
const NOMINAL_RADIUS: Metres = 0.1;
/** After an odometry slip, the localiser has the right pose but needs this many scans to confirm it. */
const SCANS_TO_CONFIRM = 2;
/** On a trusted path, longer streaks of doubt make up at most this fraction of the scans. */
const MAX_LOST_FRACTION = 0.1;

export interface Localised {
  readonly walls: Walls;
  /** One for each scan. */
  readonly poses: readonly Pose[];
  readonly deadReckoning: readonly Pose[];
  /** For each scan, whether it failed to match the map. */
  readonly doubts: readonly boolean[];
}

/** The reason why the path cannot be trusted, if there is one. */
export function whyUntrusted({ doubts }: Localised): string | undefined {
  let [doubted, lost, streak] = [0, 0, 0];
  for (const [index, doubt] of doubts.entries()) {
    streak = doubt ? streak + 1 : 0;
    if (doubts[index + 1]) continue;
    doubted += streak;
    if (streak > SCANS_TO_CONFIRM) lost += streak;
  }
  const share = `${doubted} of ${doubts.length} scans do not fit the map`;
  if (doubted > doubts.length / 2 || lost > MAX_LOST_FRACTION * doubts.length) return share;
  return streak > 0 ? `${share}, and the last is one of them` : undefined;
}

export function localiserFor(radius: Metres, mount: Pose, surfaces: Surfaces, start: Pose): Localiser {
  const model = { radius, processNoise: DEFAULT_PROCESS_NOISE, lidar: { mount, linkDelay: 0 } };
  return new Localiser(model, surfaces, start, () => [], { startAnywhere: true });
}

/** Runs the bridge's localiser over a log's scans. */
export function localizeScans(scans: Iterable<LoggedScan>, surfaces: Surfaces, start: Pose): Localised {
  const [poses, deadReckoning]: Pose[][] = [[], []];
  const doubts: boolean[] = [];
  let [localiser, origin]: [Localiser?, Pose?] = [];
  for (const { odometry, mount, angle, angleStep, ranges } of scans) {
    localiser ??= localiserFor(NOMINAL_RADIUS, mount, surfaces, start);
    origin ??= odometry;
    const [time, travelled] = [poses.length * SCAN_PERIOD, relative(origin, odometry)];
    const returns = ranges.map((range) => (range < MAX_RANGE ? range : 0));
    localiser.take({ kind: 'scan', time, timeStep: 0, angle, angleStep, ranges: returns });
    localiser.take({ kind: 'odometry', time, pose: travelled });
    // Scans with too few returns are passed over, and the pose then rests on odometry alone.
    doubts.push(!localiser.lidar?.isConsistent || time - localiser.lidar.lastMeasuredAt > 2.5 * SCAN_PERIOD);
    poses.push(localiser.pose);
    deadReckoning.push(compose(start, travelled));
  }
  return { walls: surfaces.walls, poses, deadReckoning, doubts };
}

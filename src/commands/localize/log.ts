import { Localiser } from '../../control/estimation/localiser.js';
import { RANGE_NOISE, Surfaces } from '../../control/estimation/surfaces.js';
import type { InputError } from '../../core/errors.js';
import { wallFaces } from '../../core/floor-plan.js';
import { compose, type Pose, relative } from '../../core/geometry.js';
import { OCCUPIED, type OccupancyGrid } from '../../core/occupancy.js';
import type { Metres, Seconds } from '../../core/units.js';
import { Walls } from '../../core/walls.js';
import { fileError } from '../../files/user-file.js';
import { readArena } from '../../maps/index.js';
import { surfacesOfGrid } from '../../maps/map-surfaces.js';
import { readCarmen } from '../../record/carmen.js';
import type { RecordedRobot, Recording } from '../../record/format.js';
import { type LogKind, logKindOf } from '../../record/log-kind.js';
import type { LoggedScan } from '../../record/logged-scan.js';
import { openRecording } from '../../record/open-recording.js';
import { filesOfBag } from '../../record/ros/bag-files.js';
import type { BagOptions } from '../../record/ros/bag-scans.js';
import { robotIn } from '../fit/from-mcap.js';
import { DEFAULT_PROCESS_NOISE, DeadReckoning } from './dead-reckoning.js';

/** Scanners report "no return" as their greatest range, such as 81.83 m. */
const MAX_RANGE: Metres = 40;
const SCAN_PERIOD: Seconds = 0.2;
/** The noise sets how far a search reaches, and a log may be half a metre out from one scan to the next. */
const MIN_NOISE: Metres = 0.03;
/** After a slip of the odometry, the localiser has the right pose but doubts it for this many scans. */
const SCANS_TO_CONFIRM = 2;
/** The share of scans that longer spells of doubt may take up, on a path that is trusted. */
const MAX_LOST = 0.1;

export interface Localised {
  readonly walls: Walls;
  /** One for each scan. */
  readonly poses: readonly Pose[];
  readonly deadReckoning: readonly Pose[];
  /** Whether each scan left the localiser in doubt. */
  readonly doubts: readonly boolean[];
}

/** Why the path cannot be trusted, if it cannot. */
export function distrustOf({ doubts }: Localised): string | undefined {
  let [doubted, lost, spell] = [0, 0, 0];
  for (const [index, doubt] of doubts.entries()) {
    spell = doubt ? spell + 1 : 0;
    if (doubts[index + 1]) continue;
    doubted += spell;
    if (spell > SCANS_TO_CONFIRM) lost += spell;
  }
  const share = `${doubted} of ${doubts.length} scans do not fit the map`;
  if (doubted > doubts.length / 2 || lost > MAX_LOST * doubts.length) return share;
  return spell > 0 ? `${share}, and the last is one of them` : undefined;
}

export interface LogOptions extends BagOptions {
  /** Whose scans, in a recording. */
  readonly robot?: string;
  readonly warn?: (message: string) => void;
}

/** The scans of a CARMEN log, a ROS 2 bag or a recording: at least one. They may be gone through more than once. */
export async function readScans(path: string, options: LogOptions = {}): Promise<Iterable<LoggedScan>> {
  const kind = logKindOf(path);
  checkOptions(path, kind, options);
  if (kind === 'text') return readCarmen(path);
  if (kind === 'recording') {
    const recording = openRecording(path, options.warn);
    const robot = robotIn(recording, options.robot);
    return { [Symbol.iterator]: () => recordedScans(recording, robot) };
  }
  const { openBag } = await import('../../record/ros/bag.js');
  const { BagSurvey } = await import('../../record/ros/survey.js');
  const { scansIn } = await import('../../record/ros/bag-scans.js');
  return scansIn(new BagSurvey(await openBag(path, options.warn)), options);
}

export function checkOptions(
  path: string,
  kind: LogKind,
  { robot, scanTopic, odomTopic, mount }: LogOptions,
): void {
  if (kind !== 'bag' && (scanTopic ?? odomTopic ?? mount))
    throw fileError(path, 'This is not a ROS 2 bag. Leave out --scan-topic, --odom-topic and --mount.');
  if (kind === 'bag' && robot !== undefined)
    throw fileError(
      path,
      "In a ROS 2 bag, choose a robot by its lidar's topic, with --scan-topic. Leave out --robot.",
    );
}

export function filesOfLog(path: string): readonly string[] {
  return logKindOf(path) === 'bag' ? filesOfBag(path) : [path];
}

function* recordedScans(recording: Recording, robot: RecordedRobot): Generator<LoggedScan> {
  const reckoning = new DeadReckoning(robot);
  let scans = 0;
  for (const entry of recording.entries('wheels', 'scan')) {
    if (entry.of !== robot.id) continue;
    if (entry.kind === 'wheels') reckoning.roll(entry);
    else {
      scans++;
      yield reckoning.deskewed(entry);
    }
  }
  if (scans === 0) throw noScans(recording, robot);
}

export function noScans({ name }: Recording, { id }: RecordedRobot): InputError {
  return fileError(name, `Robot "${id}" made no scans. Name one that has a lidar with --robot.`);
}

export function surfacesIn(path: string): Surfaces {
  const arena = readArena(path);
  if (arena.kind === 'maze')
    throw fileError(path, 'A maze file has no size in metres. Give a ROS map or a list of walls.');
  if (arena.kind === 'walls') return new Surfaces(new Walls(wallFaces(arena.plan)), 10 * RANGE_NOISE);
  if (!arena.map.cells.includes(OCCUPIED))
    throw fileError(path, 'This map has no occupied pixel. Check negate and occupied_thresh.');
  return surfacesOfMap(arena.map);
}

export function surfacesOfMap(map: OccupancyGrid): Surfaces {
  const noise = Math.max(MIN_NOISE, 0.6 * map.resolution);
  return new Surfaces(new Walls(surfacesOfGrid(map)), 10 * noise, noise);
}

/** Runs the bridge's localiser over a log's scans. */
export function localizeScans(scans: Iterable<LoggedScan>, surfaces: Surfaces, start: Pose): Localised {
  const [poses, deadReckoning]: Pose[][] = [[], []];
  const doubts: boolean[] = [];
  let [localiser, origin]: [Localiser?, Pose?] = [];
  for (const { odometry, mount, angle, angleStep, ranges } of scans) {
    const robot = { radius: 0.1, processNoise: DEFAULT_PROCESS_NOISE, lidar: { mount, linkDelay: 0 } };
    localiser ??= new Localiser(robot, surfaces, start, () => [], { startAnywhere: true });
    origin ??= odometry;
    const [time, travelled] = [poses.length * SCAN_PERIOD, relative(origin, odometry)];
    const returns = ranges.map((range) => (range < MAX_RANGE ? range : 0));
    localiser.take({ kind: 'scan', time, timeStep: 0, angle, angleStep, ranges: returns });
    localiser.take({ kind: 'odometry', time, pose: travelled });
    // Scans with too few returns are passed over, and the pose then rests on odometry alone.
    doubts.push(!localiser.lidar?.agrees || time - localiser.lidar.heardAt > 2.5 * SCAN_PERIOD);
    poses.push(localiser.pose);
    deadReckoning.push(compose(start, travelled));
  }
  return { walls: surfaces.walls, poses, deadReckoning, doubts };
}

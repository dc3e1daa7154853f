import { motionBetween, Odometry } from '../../control/estimation/odometry.js';
import { downsample } from '../../control/estimation/scan-match.js';
import { type Beam, deskew } from '../../control/estimation/sweep.js';
import { drawMap, extentOf } from '../../control/mapping/draw-map.js';
import { MAX_RANGE, Slam } from '../../control/mapping/slam.js';
import { ORIGIN, type Pose, relative } from '../../core/geometry.js';
import { OCCUPIED, type OccupancyGrid } from '../../core/occupancy.js';
import type { Metres } from '../../core/units.js';
import { fileError } from '../../files/user-file.js';
import type { LoggedScan } from '../../record/logged-scan.js';
import { localizeScans, whyUntrusted } from '../localize/scans.js';
import { surfacesOfMap } from '../logs/map-surfaces.js';
import { DEFAULT_PROCESS_NOISE } from '../logs/recorded-odometry.js';

const MAX_SCANS = 20_000;
/** How far the robot may go from its first pose. */
const MAX_DISTANCE: Metres = 40;
const MAX_BEAMS = 720;
/** A log's scans are skewed by the robot's motion, which does more harm than the scanner's noise. */
const NOISE: Metres = 0.02;
/** A larger area gets coarser pixels, since beams a degree apart would leave a fine map full of holes. */
const LARGEST_ROOM: Metres = 10;
const RESOLUTION = { room: 0.02, larger: 0.05 };

export interface MappedLog {
  /** In the frame of the first scan's pose. */
  readonly map: OccupancyGrid;
  /** One for each scan. */
  readonly path: readonly Pose[];
  /** Set if the log itself cannot be localised on the map, with the reason. */
  readonly untrusted?: string;
}

export function mapScans(
  name: string,
  scans: Iterable<LoggedScan>,
  {
    resolution,
    onProgress,
  }: { resolution?: Metres; onProgress?: (done: number, total: number) => void } = {},
): MappedLog {
  const refuse = (problem: string): never => {
    throw fileError(name, `${problem} twinrig maps rooms. Cut the log down, or map it with slam_toolbox.`);
  };
  let total = 0;
  for (const _ of scans) if (++total > MAX_SCANS) refuse(`This log has over ${MAX_SCANS} scans.`);

  const slam = new Slam(NOISE);
  const odometry = new Odometry(DEFAULT_PROCESS_NOISE);
  let [origin, done]: [Pose | undefined, number] = [undefined, 0];
  for (const scan of scans) {
    const before = odometry.latest;
    origin ??= scan.odometry;
    odometry.moveTo(done, relative(origin, scan.odometry));
    slam.add(beamsOf(scan), motionBetween(before, odometry.latest));
    if (!(Math.hypot(slam.pose.x, slam.pose.y) <= MAX_DISTANCE))
      refuse(`At scan ${done + 1} the robot is over ${MAX_DISTANCE} m from where it began.`);
    done++;
    onProgress?.(done, total);
  }

  const { minX, minY, maxX, maxY } = extentOf(slam.keyframes);
  const isRoom = Math.max(maxX - minX, maxY - minY) <= LARGEST_ROOM;
  const map = drawMap(slam.keyframes, resolution ?? RESOLUTION[isRoom ? 'room' : 'larger']);
  if (!map.cells.includes(OCCUPIED))
    throw fileError(
      name,
      `Its scans show nothing within ${MAX_RANGE} m. Check that their ranges are in metres.`,
    );
  return { map, path: slam.path, untrusted: whyUntrusted(localizeScans(scans, surfacesOfMap(map), ORIGIN)) };
}

function beamsOf({ angle, angleStep, ranges, mount }: LoggedScan): readonly Beam[] {
  const near = ranges.map((range) => (range < MAX_RANGE ? range : 0));
  const sample = { kind: 'scan', time: 0, timeStep: 0, angle, angleStep, ranges: near } as const;
  return downsample(
    deskew([sample], mount, () => ORIGIN, 0),
    MAX_BEAMS,
  );
}

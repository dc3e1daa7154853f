import { MirrorCoupling } from '../../bridge/couplings/mirror.js';
import { loadRig } from '../../config/load.js';
import { DEFAULT_SCALE, type Rig } from '../../config/rig.js';
import { boundingBox } from '../../core/face.js';
import { compose, norm, type Point, type Pose, relative, scalePose } from '../../core/geometry.js';
import type { Metres, Seconds } from '../../core/units.js';
import { fileError } from '../../files/user-file.js';
import { type OpenedRig, openLoadedRig, type RigHooks, type RigOptions } from '../../session/open-rig.js';
import { inRoom, roomFor } from '../../session/room-layout.js';
import type { RigSession } from '../../session/session.js';
import { Scorecard } from '../round/scorecard.js';
import { assignPaths, checkApart, checkInRoom } from './path-assignment.js';
import { type PoseTable, readPoseTable, type Waypoint } from './pose-table.js';
import { resample } from './resample.js';

const STEP: Seconds = 0.05;
/** The widest margin around the paths, so that a twin's walls stay within its lidar's range. */
const WIDEST_MARGIN: Metres = 4;
export interface PoseReplayOptions extends RigOptions {
  readonly rig?: string;
  /** In place of the rig that `rig` names. */
  readonly loadedRig?: Rig;
  /** The one robot to use. */
  readonly robot?: string;
  /** The bodies to follow, in the order of the rig's robots. */
  readonly mirror?: readonly string[];
}

export interface PoseReplayReport {
  readonly ending: 'done' | 'interrupted';
  /** How long the table takes, and how long the robots took from its first pose to its last. */
  readonly pathSeconds: Seconds;
  readonly rigSeconds: Seconds;
  readonly robots: readonly {
    readonly id: string;
    /** In game units, as everywhere. On a twin it is judged by the true state. */
    readonly trackingRms: number;
    readonly trackingRmsMetres: Metres;
    /** Only on a twin. */
    readonly contacts?: number;
  }[];
}

/** Has robots follow a CSV of times and poses: at its own pace where they can, and slower where they cannot. */
export async function replayPoses(
  file: string,
  options: PoseReplayOptions,
  hooks: RigHooks = {},
): Promise<PoseReplayReport> {
  const loaded = options.loadedRig ?? (options.rig === undefined ? undefined : loadRig(options.rig, options));
  const table = readPoseTable(file, loaded?.scale ?? DEFAULT_SCALE);
  if (!loaded)
    throw fileError(
      file,
      'A table of poses is for robots to follow. Add --rig twin, or --rig with your own rig file.',
    );
  return followTable(file, table, loaded, options, { ...hooks, activity: 'Replay', inputs: () => [file] });
}

export async function followTable(
  file: string,
  table: PoseTable,
  loaded: Rig,
  options: PoseReplayOptions,
  hooks: RigHooks,
): Promise<PoseReplayReport> {
  const assignments = assignPaths(file, table, loaded, options);
  const room = roomFor(inRoom(loaded, options.room));
  // With no map, wherever a robot stands is its path's first pose.
  const robots = assignments.map(({ entry, path: [{ x, y, heading }] }) =>
    room === undefined ? { ...entry, start: { x, y, heading } } : entry,
  );
  const rig = { ...loaded, robots };
  if (room === undefined) checkApart(file, assignments);
  else if (!table.isRelativeToStart) checkInRoom(file, assignments, room.walls.bounds);

  const paths = assignments.map(({ path }) => path);
  const opened = await openLoadedRig(rig, options, { ...hooks, reach: reachOf(paths.flat()) });
  const { session } = opened;
  const cards = robots.map(({ id }) => new Scorecard(id));
  const rigSeconds = await session.time.until(follow(session, paths, table, cards)).finally(opened.rig.close);
  return reportOf(opened, cards, {
    pathSeconds: Math.max(...paths.map((path) => path[path.length - 1].time)),
    rigSeconds,
  });
}

/** Closes the rig if it is still open, and returns the report. */
export async function reportOf(
  { rig, session }: OpenedRig,
  cards: readonly Scorecard[],
  times: Pick<PoseReplayReport, 'pathSeconds' | 'rigSeconds'>,
): Promise<PoseReplayReport> {
  return {
    ending: session.options.signal?.aborted ? 'interrupted' : 'done',
    ...times,
    robots: (await rig.close()).robots.map(({ id, contacts }, robot) => {
      const { trackingRms } = cards[robot].report(0);
      return { id, trackingRms, trackingRmsMetres: trackingRms * session.rig.scale, contacts };
    }),
  };
}

/** Drives to the first poses, along the paths, and onto the last ones. Resolves to the time along the paths. */
async function follow(
  { bridge, clock, rig, twin }: RigSession,
  given: readonly (readonly Waypoint[])[],
  { headed, isRelativeToStart }: PoseTable,
  cards: readonly Scorecard[],
): Promise<Seconds> {
  if (!bridge) return 0;
  const { controllers, context } = bridge;
  // A path that is not in a map's frame is moved to begin at the robot's current pose, which under a tracker is not the
  // origin.
  const paths = given.map((path, robot) => {
    const here = controllers[robot].pose();
    return context.map && !isRelativeToStart
      ? path
      : path.map((pose) => ({ ...pose, ...compose(here, relative(path[0], pose)) }));
  });
  const mirror = new MirrorCoupling(bridge, { scale: rig.scale, tick: STEP, headed });
  const inUnits = (pose: Pose): Pose => scalePose(pose, 1 / rig.scale);
  mirror.turnEnded$.subscribe(() => {
    for (const [robot, card] of cards.entries()) {
      const actual = twin?.truth(robot).pose ?? controllers[robot].pose();
      card.addMove(inUnits(mirror.intended(robot)), [], inUnits(actual));
    }
  });
  try {
    await bridge.whileRunning(() => mirror.start(paths.map(([first]) => first)));
    const began = clock.now();
    const models = controllers.map(({ model }) => model);
    for (const poses of resample(paths, models, STEP)) {
      if (!bridge.isRunning) break;
      await mirror.show(poses);
    }
    await bridge.whileRunning(() => mirror.finish());
    const took = clock.now() - began;
    await bridge.whileRunning(() => mirror.start(paths.map((path) => path[path.length - 1])));
    return took;
  } finally {
    mirror.close();
  }
}

/** Opposite corners of the paths' bounding box, with a margin for odometry drift. */
export function reachOf(places: readonly Point[]): Point[] {
  const { minX, minY, maxX, maxY } = boundingBox(places);
  const margin = Math.min(norm(maxX - minX, maxY - minY), WIDEST_MARGIN);
  return [
    { x: minX - margin, y: minY - margin },
    { x: maxX + margin, y: maxY + margin },
  ];
}

import { MirrorCoupling } from '../../bridge/couplings/mirror.js';
import { loadRig } from '../../config/load.js';
import { DEFAULT_SCALE, type Rig, type RigRobot } from '../../config/rig.js';
import { InputError } from '../../core/errors.js';
import type { Box } from '../../core/face.js';
import { compose, distance, type Point, type Pose, relative, scalePose } from '../../core/geometry.js';
import { suggest } from '../../core/suggest.js';
import type { Metres, Seconds } from '../../core/units.js';
import { fileError, type Place, quote } from '../../files/user-file.js';
import { robotsCalled } from '../../session/one-robot.js';
import { type OpenedRig, openLoadedRig, type RigHooks, type RigOptions } from '../../session/open-rig.js';
import { inRoom, roomFor } from '../../session/room-layout.js';
import type { RigSession } from '../../session/session.js';
import { Scorecard } from '../round/scorecard.js';
import { type PoseTable, readPoseTable, type Waypoint } from './pose-table.js';
import { resample } from './resample.js';

const STEP: Seconds = 0.05;
/** Keeps a twin's walls within its lidar's range. */
const WIDEST_MARGIN: Metres = 4;
const MOST_NAMED = 5;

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

interface Follower {
  readonly entry: RigRobot;
  readonly path: readonly Waypoint[];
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
  const followers = followersOf(file, table, loaded, options);
  const room = roomFor(inRoom(loaded, options.room));
  // With no map, wherever a robot stands is its path's first pose.
  const robots = followers.map(({ entry, path: [{ x, y, heading }] }) =>
    room === undefined ? { ...entry, start: { x, y, heading } } : entry,
  );
  const rig = { ...loaded, robots };
  if (room === undefined) checkApart(file, followers);
  else if (!table.fromWhereItStands) checkInRoom(file, followers, room.walls.bounds);

  const paths = followers.map(({ path }) => path);
  const opened = await openLoadedRig(rig, options, { ...hooks, reach: reachOf(paths.flat()) });
  const { session } = opened;
  const cards = robots.map(({ id }) => new Scorecard(id));
  const rigSeconds = await session.time.until(follow(session, paths, table, cards)).finally(opened.rig.close);
  return reportOf(opened, cards, {
    pathSeconds: Math.max(...paths.map((path) => path[path.length - 1].time)),
    rigSeconds,
  });
}

/** Closes the rig, if it is still open. */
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
  { headed, fromWhereItStands }: PoseTable,
  cards: readonly Scorecard[],
): Promise<Seconds> {
  if (!bridge) return 0;
  const { controllers, context } = bridge;
  // A tracker has a frame of its own, into which a path with no map is moved.
  const paths = given.map((path, robot) => {
    const here = controllers[robot].pose();
    return context.map && !fromWhereItStands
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

/** A robot takes the body that `mirror` gives it, else the one of its own name, else the first one left. */
function followersOf(file: string, { paths }: PoseTable, rig: Rig, options: PoseReplayOptions): Follower[] {
  const { mirror = [], onWarning } = options;
  const [robots, bodies] = [robotsCalled(rig, options.robot), [...paths.keys()]];
  const bodyCalled = (name: string): string | undefined => bodies.find((body) => body === name.toLowerCase());
  const asked = mirror.map((name) => {
    const body = bodyCalled(name);
    if (body !== undefined) return body;
    const advice = bodies.join('') === '' ? 'Leave out --mirror.' : suggest(name, bodies);
    throw fileError(file, `There is no body ${quote(name)}. ${advice}`);
  });
  if (asked.length > robots.length || new Set(asked).size < asked.length)
    throw new InputError(
      `--mirror names ${asked.length} bodies. Name a different one for each robot, of which there are ${robots.length}.`,
    );
  const own = robots.map(({ id, seat = id }) => bodyCalled(seat));
  const left = bodies.filter((body) => !own.includes(body));
  const chosen = asked.length > 0 ? asked : own.map((body) => body ?? left.shift());
  if (asked.length === 0 && left.length > 0) {
    const names =
      left.slice(0, MOST_NAMED).map(quote).join(', ') + (left.length > MOST_NAMED ? ' and more' : '');
    onWarning?.(`No robot is left for ${names}. Choose the bodies to follow with --mirror.`);
  }
  return robots.flatMap((entry, robot) => {
    const body = chosen[robot];
    const path = body === undefined ? undefined : paths.get(body);
    if (!path && !entry.twin)
      onWarning?.(`Robot "${entry.id}" has no path, and is not connected. Take it off the floor.`);
    return path ? { entry, path } : [];
  });
}

/** Two corners of a box round the paths, with room for odometry to drift into. */
export function reachOf(places: readonly Point[]): Point[] {
  const [low, high] = [Math.min, Math.max].map((pick) =>
    places.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) })),
  );
  const margin = Math.min(distance(low, high), WIDEST_MARGIN);
  return [
    { x: low.x - margin, y: low.y - margin },
    { x: high.x + margin, y: high.y + margin },
  ];
}

function checkApart(file: string, followers: readonly Follower[]): void {
  for (const [index, a] of followers.entries())
    for (const b of followers.slice(0, index))
      if (distance(a.path[0], b.path[0]) < a.entry.model.radius + b.entry.model.radius)
        throw fileError(
          file,
          `Robots "${b.entry.id}" and "${a.entry.id}" would overlap at their first poses. Follow one body with --mirror, or add --room.`,
          placeOf(a.path[0]),
        );
}

function checkInRoom(file: string, followers: readonly Follower[], { minX, minY, maxX, maxY }: Box): void {
  const outside = followers
    .flatMap(({ path }) => path)
    .find(({ x, y }) => x < minX || x > maxX || y < minY || y > maxY);
  if (!outside) return;
  const [left, right, bottom, top] = [minX, maxX, minY, maxY].map((edge) => edge.toFixed(2));
  throw fileError(
    file,
    `This pose is outside the room, which spans x ${left} to ${right} m and y ${bottom} to ${top} m. Give poses in the room's frame, or leave out --room.`,
    placeOf(outside),
  );
}

function placeOf({ line }: Waypoint): Place | undefined {
  return line === undefined ? undefined : { line, column: 1 };
}

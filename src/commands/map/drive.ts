import { filter, ignoreElements, merge, takeUntil, tap } from 'rxjs';
import type { Rig, RigRobot } from '../../config/rig.js';
import type { Beam } from '../../control/estimation/sweep.js';
import { drawMap } from '../../control/mapping/draw-map.js';
import { BOUNDS } from '../../control/mapping/explorer.js';
import type { Keyframe } from '../../control/mapping/keyframe.js';
import { findStandingRobot } from '../../control/mapping/standing-robot.js';
import { InputError, Interrupted } from '../../core/errors.js';
import { distance, ORIGIN, type Pose } from '../../core/geometry.js';
import type { OccupancyGrid } from '../../core/occupancy.js';
import type { Metres, Seconds } from '../../core/units.js';
import { quote } from '../../files/user-file.js';
import { readRoom, roomOf } from '../../maps/room.js';
import type { Layout } from '../../session/layout.js';
import { robotsCalled } from '../../session/one-robot.js';
import { openLoadedRig, type RigHooks, type RigOptions } from '../../session/open-rig.js';
import { inRoom, layOutRoom } from '../../session/room-layout.js';
import type { SessionOptions } from '../../session/session.js';
import { drawRoom } from '../../twin/furnished-room.js';
import { explore } from './explore.js';
import { sweepsOf } from './sweeps.js';

const RESOLUTION: Metres = 0.02;
/** Lidar returns from a parked robot scatter this far outside its footprint. */
const FOOTPRINT_MARGIN: Metres = 0.04;
/** A parked robot keeps one sweep in this many, since the moving robot may block its view for a while. */
const SWEEPS_BETWEEN_VIEWS = 20;
const NEAR_START: Metres = 0.25;

export interface MapRoomOptions
  extends Omit<RigOptions, 'room' | 'calibration' | 'plugins'>,
    Pick<SessionOptions, 'meter'> {
  /** The only robot to connect. By default all are, and the first that has a lidar drives. */
  readonly robot?: string;
  /** The true room, for twins. By default the rig's own, or else a random one. */
  readonly room?: string;
  readonly resolution?: Metres;
  /** Called with a warning of what is about to move. The robot waits until the result has settled. */
  readonly onStart?: (notice: string) => unknown;
  /** From 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

export interface MappedRoom {
  /** In the frame of the robot's first pose. */
  readonly map: OccupancyGrid;
  readonly path: readonly Pose[];
  /** The one that drove comes first. `pose` is where each now stands on the map, if that is known. */
  readonly robots: readonly { readonly id: string; readonly pose?: Pose; readonly contacts?: number }[];
  readonly rigSeconds: Seconds;
  /** For a twin, the pose of the map's origin in the true room. */
  readonly trueStart?: Pose;
}

/** Has one robot drive round the room by itself, and map it. */
export async function mapRoom(
  loaded: Rig,
  options: MapRoomOptions = {},
  hooks: RigHooks = {},
): Promise<MappedRoom> {
  const { room: _room, resolution = RESOLUTION, onStart, onProgress, ...rigOptions } = options;
  const robots = robotsToConnect(loaded, options.robot);
  const rig = { ...loaded, robots, tracker: undefined, sensor: undefined };
  const layout = layOutTwins(rig, options);
  await onStart?.(
    `Robot ${quote(robots[0].id)} will drive round the room by itself, within ${BOUNDS.radius} m of where it stands ` +
      `and for at most ${BOUNDS.maxTime} s. Its lidar sees neither stairs nor what lies flat, so shut the doors and pick up cables.`,
  );
  const {
    rig: open,
    session,
    fail,
  } = await openLoadedRig(
    { ...rig, room: undefined, twinRoom: undefined },
    { ...rigOptions, starts: undefined },
    { ...hooks, layout, activity: 'Mapping' },
  );
  const [driver, ...others] = session.bridge?.controllers ?? [];
  const [began, trueStart] = [session.clock.now(), session.twin?.truth(0).pose];
  const views: (readonly Beam[])[][] = others.map(() => []);
  const view$ = merge(
    ...others.map((other, index) =>
      sweepsOf(other).pipe(
        filter((_, count) => count % SWEEPS_BETWEEN_VIEWS === 0),
        tap(({ beams }) => views[index].unshift(beams)),
      ),
    ),
  );
  const drive = explore(driver, onProgress);
  try {
    await open.robot().drive(drive.twist$.pipe(takeUntil(view$.pipe(ignoreElements()))));
    if (options.signal?.aborted) throw new Interrupted();
  } catch (error) {
    await fail(error);
    throw error;
  }
  const rigSeconds = session.clock.now() - began;
  const { robots: results } = await open.close();
  onProgress?.(1);

  const { keyframes } = drive.slam;
  const warning = incompleteDriveWarning(keyframes, drive.pose());
  if (warning) options.onWarning?.(`Robot ${quote(driver.model.id)} ${warning}`);
  // Parked robots show on the map as furniture. Each finds itself on it by its own lidar, and is then erased.
  const withRobots = others.length > 0 ? drawMap(keyframes, RESOLUTION) : undefined;
  const poses = others.map(({ model }, index) => {
    const pose = withRobots && findStandingRobot(withRobots, views[index], model.radius + FOOTPRINT_MARGIN);
    if (!pose)
      options.onWarning?.(
        `Robot ${quote(model.id)} could not find itself by a lidar, so if it stands in the room it is on the map as furniture. ` +
          `Take it off the floor, and map with --robot ${driver.model.id}.`,
      );
    return pose;
  });
  const discs = poses.flatMap((pose, index) =>
    pose ? { ...pose, radius: others[index].model.radius + FOOTPRINT_MARGIN } : [],
  );
  return {
    map: drawMap(keyframes, resolution, discs),
    path: keyframes.map(({ pose }) => pose),
    robots: [drive.pose(), ...poses].map((pose, index) => ({ ...results[index], pose })),
    rigSeconds,
    trueStart,
  };
}

function incompleteDriveWarning(keyframes: readonly Keyframe[], end: Pose): string | undefined {
  if (keyframes.every(({ pose }) => distance(pose, ORIGIN) < NEAR_START))
    return 'found no way out, so the map shows only what it saw from its start. Stand it on open floor, check that its wheels grip, and map again.';
  return distance(end, ORIGIN) > NEAR_START ? 'was held up, and stopped short of its start.' : undefined;
}

/** The robot that will drive comes first. Their markers are dropped, since mapping does not use the tracker. */
function robotsToConnect(rig: Rig, id: string | undefined): RigRobot[] {
  const chosen = robotsCalled(rig, id);
  const driver = chosen.find(({ model }) => model.lidar);
  if (!driver)
    throw new InputError(
      `${rig.path}: ${id === undefined ? 'no robot has a' : `robot ${quote(id)} has no`} lidar, and mapping needs one. ` +
        'Measure the room, and type it as a list of walls.',
    );
  return [driver, ...chosen.filter((entry) => entry !== driver)].map((entry) => ({
    ...entry,
    model: { ...entry.model, marker: undefined },
  }));
}

function layOutTwins(rig: Rig, { room, seed = 1, starts }: MapRoomOptions): Layout | undefined {
  if (!rig.robots[0].twin) {
    if (room === undefined && !starts?.length) return undefined;
    throw new InputError(
      `--room and --start are for twins, and ${rig.path} has real robots. Leave them out.`,
    );
  }
  const path = room ?? rig.twinRoom ?? rig.room;
  if (path !== undefined)
    return { ...layOutRoom({ ...inRoom(rig, path), twinRoom: path }, readRoom(path), starts), exact: true };
  const robots = rig.robots.map((entry) => ({ ...entry, start: undefined }));
  return { ...layOutRoom({ ...rig, robots }, roomOf('The drawn room', drawRoom(seed)), starts), exact: true };
}

import type { Surfaces } from '../../control/estimation/surfaces.js';
import { compose, ORIGIN, type Pose, relative } from '../../core/geometry.js';
import { Walls } from '../../core/walls.js';
import { fileError } from '../../files/user-file.js';
import { readArena } from '../../maps/index.js';
import { createMaze } from '../../match/games/create-maze.js';
import type { Recording } from '../../record/format.js';
import { surfacesIn, surfacesOfWalls } from '../logs/map-surfaces.js';
import { noScansError } from '../logs/read-scans.js';
import { RecordedOdometry } from '../logs/recorded-odometry.js';
import { robotIn } from '../logs/recorded-robot.js';
import { type Localised, localiserFor } from './scans.js';

export interface LocalizeOptions {
  /** By default the recorded room or arena, and the recorded start. */
  readonly map?: string;
  readonly start?: Pose;
  readonly robot?: string;
}

/** Runs the localiser again over one robot's recorded wheels and scans. */
export function localizeRecording(recording: Recording, options: LocalizeOptions): Localised {
  const robot = robotIn(recording, options.robot);
  const { radius } = robot.calibration;
  // A game's poses are in its arena's frame, and a map of the room that it was played in has the room's.
  const frame = options.map === undefined ? undefined : recording.run.room?.origin;
  const start = options.start ?? (robot.start && relative(frame ?? ORIGIN, robot.start));
  const surfaces = surfacesFor(recording, options.map);
  if (!start || !surfaces)
    throw fileError(recording.name, 'This run was in no arena. Add --map FILE and --start X,Y,HEADING.');

  const recorded = new RecordedOdometry(robot);
  const localiser = localiserFor(radius, recorded.mount, surfaces, start);
  const [poses, deadReckoning]: Pose[][] = [[], []];
  const doubts: boolean[] = [];
  for (const entry of recording.entries('wheels', 'scan')) {
    if (entry.of !== robot.id) continue;
    if (entry.kind === 'wheels') recorded.roll(entry);
    const { time, pose: odometry } = recorded.odometry.latest;
    if (entry.kind === 'scan') {
      const duration = entry.timeStep * entry.ranges.length;
      localiser.take({ ...entry, time: Math.min(entry.takenAt, time - duration) });
    }
    localiser.take({ kind: 'odometry', time, pose: odometry });
    if (entry.kind === 'wheels') continue;
    poses.push(localiser.pose);
    deadReckoning.push(compose(start, odometry));
    doubts.push(!localiser.lidar?.isConsistent);
  }
  if (poses.length > 0) return { walls: surfaces.walls, poses, deadReckoning, doubts };
  throw noScansError(recording, robot);
}

function surfacesFor(
  { run: { game, room, scale, seed } }: Recording,
  map: string | undefined,
): Surfaces | undefined {
  if (map !== undefined && (!game || readArena(map).kind !== 'maze')) return surfacesIn(map);
  if (room && map === undefined) return surfacesOfWalls(new Walls(room.faces));
  if (!game) return undefined;
  // A maze file has no size of its own, and takes the recorded one.
  const walls =
    map === undefined
      ? new Walls(game.arena.faces)
      : createMaze({ seed, settings: game.settings, arena: map, warn: () => undefined }).walls;
  return surfacesOfWalls(walls.scaled(scale));
}

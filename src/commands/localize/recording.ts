import { Localiser } from '../../control/estimation/localiser.js';
import { RANGE_NOISE, Surfaces } from '../../control/estimation/surfaces.js';
import { compose, ORIGIN, type Pose, relative } from '../../core/geometry.js';
import { Walls } from '../../core/walls.js';
import { fileError } from '../../files/user-file.js';
import { readArena } from '../../maps/index.js';
import { createMaze } from '../../match/games/create-maze.js';
import type { Recording } from '../../record/format.js';
import { robotIn } from '../fit/from-mcap.js';
import { DEFAULT_PROCESS_NOISE, DeadReckoning } from './dead-reckoning.js';
import { type Localised, noScans, surfacesIn } from './log.js';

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

  const reckoning = new DeadReckoning(robot);
  const { mount } = reckoning;
  const model = { radius, processNoise: DEFAULT_PROCESS_NOISE, lidar: { mount, linkDelay: 0 } };
  const localiser = new Localiser(model, surfaces, start, () => [], { startAnywhere: true });
  const [poses, deadReckoning]: Pose[][] = [[], []];
  const doubts: boolean[] = [];
  for (const entry of recording.entries('wheels', 'scan')) {
    if (entry.of !== robot.id) continue;
    if (entry.kind === 'wheels') reckoning.roll(entry);
    const { time, pose: odometry } = reckoning.odometry.latest;
    if (entry.kind === 'scan') {
      const duration = entry.timeStep * entry.ranges.length;
      localiser.take({ ...entry, time: Math.min(entry.takenAt, time - duration) });
    }
    localiser.take({ kind: 'odometry', time, pose: odometry });
    if (entry.kind === 'wheels') continue;
    poses.push(localiser.pose);
    deadReckoning.push(compose(start, odometry));
    doubts.push(!localiser.lidar?.agrees);
  }
  if (poses.length > 0) return { walls: surfaces.walls, poses, deadReckoning, doubts };
  throw noScans(recording, robot);
}

function surfacesFor(
  { run: { game, room, scale, seed } }: Recording,
  map: string | undefined,
): Surfaces | undefined {
  if (map !== undefined && (!game || readArena(map).kind !== 'maze')) return surfacesIn(map);
  if (room && map === undefined) return new Surfaces(new Walls(room.faces), 10 * RANGE_NOISE);
  if (!game) return undefined;
  // A maze file has no size of its own, and takes the recorded one.
  const walls =
    map === undefined
      ? new Walls(game.arena.faces)
      : createMaze({ seed, settings: game.settings, arena: map, warn: () => undefined }).walls;
  return new Surfaces(walls.scaled(scale), 10 * RANGE_NOISE);
}

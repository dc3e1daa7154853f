import { DEFAULT_SCALE, type Rig } from '../../config/rig.js';
import { InputError } from '../../core/errors.js';
import type { FloorPlan } from '../../core/floor-plan.js';
import type { MazeGrid } from '../../core/maze-grid.js';
import { Walls } from '../../core/walls.js';
import { floorWorld } from '../../games/maze/floor-world.js';
import { createMazeGame, type MazeGame } from '../../games/maze/game.js';
import { seededGrid } from '../../games/maze/grid.js';
import { type MazeSettings, mazeSettings } from '../../games/maze/settings.js';
import { buildWorld, passageOf, STEERING_MARGIN, sizeFor, type World } from '../../games/maze/world.js';
import { type Arena, readArena } from '../../maps/index.js';
import { floorOfMap } from '../../maps/map-floor.js';
import type { RecordedArena } from '../../record/format.js';
import { checkCatchFit, checkFloorFit, checkMazeFit, widestOf } from './maze-fit.js';

export interface MazeRequest {
  readonly seed: number;
  /** Changes to the game's settings, typed or as text. */
  readonly settings?: Readonly<Record<string, unknown>>;
  /** An arena file. By default the rig's, or else the seed's maze. */
  readonly arena?: string;
  readonly recordedArena?: RecordedArena;
  readonly rig?: Rig;
  readonly warn: (message: string) => void;
}

export interface MazeLayout {
  readonly world: World;
  readonly settings: MazeSettings;
  /** Present if the arena has a true size, as a wall list or a ROS map does. */
  readonly plan?: FloorPlan;
}

/** The maze game in the arena asked for. Refuses one that its players or the rig's robots do not fit. */
export function createMaze(request: MazeRequest): MazeGame {
  const { seed, rig, warn, arena: path = rig?.arena } = request;
  if (request.recordedArena)
    return createMazeGame({ seed, warn, ...layOutRecorded(request.recordedArena, request) });
  const arena = path === undefined ? undefined : readArena(path);
  return createMazeGame({ seed, warn, ...layOutMaze(arena, { ...request, arena: path }) });
}

/**
 * The world and the settings for an arena that has been read, or for the seed's maze. It makes the same checks as
 * `createMaze`.
 */
export function layOutMaze(arena: Arena | undefined, request: MazeRequest): MazeLayout {
  const { seed, rig, arena: path } = request;
  const settings = mazeSettings(request.settings);
  try {
    const layout =
      arena === undefined || arena.kind === 'maze'
        ? layOutGrid(arena?.grid ?? seededGrid(seed, settings.cells), settings, request)
        : layOutPlan(arena.kind === 'map' ? floorOfMap(arena.map) : arena.plan, settings, request);
    if (rig) checkCatchFit(rig, settings);
    return layout;
  } catch (error) {
    // The game's errors do not name the arena's file, so that is added here.
    throw path !== undefined && error instanceof InputError
      ? new InputError(`${path}: ${error.message}`)
      : error;
  }
}

function layOutRecorded(
  { faces, starts, narrowestPassage = Infinity }: RecordedArena,
  request: MazeRequest,
): MazeLayout {
  const { rig } = request;
  const settings = mazeSettings(request.settings);
  if (starts.length !== 2)
    throw new InputError('The recorded maze does not have two starts. Record the run again.');
  if (rig) {
    checkFloorFit(rig, rig.scale, narrowestPassage, settings);
    checkCatchFit(rig, settings);
  }
  return { world: { walls: new Walls(faces), starts, narrowestPassage }, settings };
}

function layOutGrid(
  grid: MazeGrid,
  asked: MazeSettings,
  { rig, settings: typed, warn }: MazeRequest,
): MazeLayout {
  if (rig) checkMazeFit(rig, grid, asked);
  const mustGrow = typed?.size === undefined && passageOf(grid, asked) <= 2 * asked.bodyRadius;
  const settings = mustGrow ? { ...asked, size: sizeFor(grid, asked) } : asked;
  if (mustGrow) {
    warn(
      `In a world of ${asked.size} units a ${grid.columns} × ${grid.rows} maze is too narrow for the players, so this one is ${settings.size} units across.`,
    );
  }
  return { world: buildWorld(grid, settings, warn), settings };
}

function layOutPlan(plan: FloorPlan, settings: MazeSettings, { rig, warn }: MazeRequest): MazeLayout {
  const scale = rig?.scale ?? DEFAULT_SCALE;
  const radius = Math.max(
    STEERING_MARGIN * settings.bodyRadius,
    rig ? (1.01 * widestOf(rig).width) / 2 / scale : 0,
  );
  const world = floorWorld(plan, scale, radius, warn);
  checkFloorFit(rig, scale, world.narrowestPassage, settings);
  return { world, settings, plan };
}

import { DEFAULT_SCALE, type Rig } from '../../config/rig.js';
import { InputError } from '../../core/errors.js';
import type { Box } from '../../core/face.js';
import { cornersOf, type FloorPlan, facesOf } from '../../core/floor-plan.js';
import { distance, type Point, type Pose, rounded, scalePose } from '../../core/geometry.js';
import type { MazeGrid } from '../../core/maze-grid.js';
import { FREE, type OccupancyGrid, occupiedCentres } from '../../core/occupancy.js';
import { mean } from '../../core/statistics.js';
import type { Metres } from '../../core/units.js';
import { boundsOf } from '../../core/walls.js';
import { middleOf } from '../../games/maze/floor-world.js';
import { mazeSettings } from '../../games/maze/settings.js';
import { wallBoxes } from '../../games/maze/world.js';
import { type Arena, readArena } from '../../maps/index.js';
import { layOutMaze, type MazeLayout, type MazeRequest } from '../../match/games/create-maze.js';
import type { GameInstance } from '../../match/games/definition.js';
import { scaleStage } from '../../match/games/stage.js';

type Pair = readonly [number, number];

/** What an arena file holds, before any scale or game is applied. */
export type ArenaFacts =
  | { readonly kind: 'maze'; readonly cells: Pair; readonly walls: number }
  | { readonly kind: 'field'; readonly game: string }
  | { readonly kind: 'walls'; readonly walls: number }
  | {
      readonly kind: 'map';
      readonly pixels: Pair;
      readonly resolution: Metres;
      readonly occupied: number;
      readonly free: number;
      readonly unknown: number;
      /** The mean of the occupied pixels' centres. */
      readonly centroid: Pair | null;
    };

/** The physical arena, in metres and in its file's coordinates. */
export interface BuiltArena {
  readonly plan: FloorPlan;
  readonly scale: Metres;
  readonly size: Pair;
  /** The game's origin. */
  readonly middle: Point;
  readonly starts: readonly (Pose & { readonly id: string })[];
  readonly narrowestPassage?: Metres;
  /** Only for a maze of cells. */
  readonly cellSize?: Pair;
  /** The playing field of a game with no arena file, inside its fence. */
  readonly field?: Box;
  /** The lowest wall that the robots' sensors are sure to see. */
  readonly wallHeight: Metres;
}

export interface ArenaDescription {
  readonly facts: ArenaFacts;
  readonly built?: BuiltArena;
}

const MIN_WALL_HEIGHT: Metres = 0.1;
const HEIGHT_STEP: Metres = 0.05;

/** A rig file does not say how high a lidar is mounted, but few robots are as tall as they are wide. */
function wallHeightFor(rig: Rig | undefined): Metres {
  const widest = Math.max(MIN_WALL_HEIGHT, ...(rig?.robots ?? []).map(({ model }) => 2 * model.radius));
  return rounded(HEIGHT_STEP * Math.ceil(widest / HEIGHT_STEP - 1e-9), 2);
}

/** The floor of a game that has no arena file: its fence, its field and where its bodies start. */
export function describeStage(
  { game, stage }: Pick<GameInstance, 'game' | 'stage'>,
  rig: Rig | undefined,
): ArenaDescription {
  const scale = rig?.scale ?? DEFAULT_SCALE;
  const { walls, starts, seats, field } = scaleStage(stage(), scale);
  const { minX, minY, maxX, maxY } = walls.bounds;
  // A fleet's drones all start inside their carrier, so each place is listed once.
  const places = starts
    .map((start, seat) => ({ ...start, id: seats[seat] }))
    .filter((start, seat) => starts.findIndex((other) => distance(other, start) === 0) === seat);
  return {
    facts: { kind: 'field', game: game.name },
    built: {
      plan: { floor: walls.faces, solids: [], lengths: [], starts: [] },
      scale,
      size: [maxX - minX, maxY - minY],
      middle: { x: 0, y: 0 },
      starts: places,
      field: field && { minX: 0, minY: 0, maxX: field.width, maxY: field.height },
      wallHeight: wallHeightFor(rig),
    },
  };
}

/** Describes an arena file, or the seed's maze. With no rig, an unplayable arena gives a warning and not an error. */
export function describeArena(request: MazeRequest): ArenaDescription {
  mazeSettings(request.settings);
  const arena = request.arena === undefined ? undefined : readArena(request.arena);
  try {
    const layout = layOutMaze(arena, request);
    const facts = factsOf(arena ?? { kind: 'maze', grid: layout.world.grid as MazeGrid });
    return { facts, built: build(layout, request.rig) };
  } catch (error) {
    if (request.rig || arena === undefined || !(error instanceof InputError)) throw error;
    request.warn(error.message);
    return { facts: factsOf(arena) };
  }
}

function factsOf(arena: Arena): ArenaFacts {
  if (arena.kind === 'map') return mapFacts(arena.map);
  if (arena.kind === 'walls') return { kind: 'walls', walls: arena.plan.lengths.length };
  const { columns, rows, below, left } = arena.grid;
  return { kind: 'maze', cells: [columns, rows], walls: [below, left].flat(2).filter(Boolean).length };
}

function mapFacts(map: OccupancyGrid): ArenaFacts {
  const { columns, rows, resolution, cells } = map;
  const centres = occupiedCentres(map);
  const occupied = centres.length;
  const free = cells.reduce((count, cell) => count + Number(cell === FREE), 0);
  const middle = (axis: 'x' | 'y'): Metres => mean(centres.map((centre) => centre[axis]));
  const centroid: Pair | null = occupied > 0 ? [middle('x'), middle('y')] : null;
  const unknown = cells.length - occupied - free;
  return { kind: 'map', pixels: [columns, rows], resolution, occupied, free, unknown, centroid };
}

function build({ world, settings, plan: given }: MazeLayout, rig: Rig | undefined): BuiltArena {
  const scale = rig?.scale ?? DEFAULT_SCALE;
  const { grid } = world;
  const corners = (box: Box): Point[] => cornersOf(box).map(({ x, y }) => ({ x: x * scale, y: y * scale }));
  const half = settings.size / 2;
  const plan = given ?? {
    floor: facesOf(corners({ minX: -half, minY: -half, maxX: half, maxY: half }), 'inside'),
    solids: grid ? wallBoxes(grid, settings).map(corners) : [],
    lengths: [],
    thickness: settings.wallThickness * scale,
    starts: [],
  };
  const { minX, minY, maxX, maxY } = boundsOf(plan.floor);
  const size: Pair = [maxX - minX, maxY - minY];
  const middle = middleOf(plan);
  return {
    plan,
    scale,
    size,
    middle,
    starts: world.starts
      .map((start) => scalePose(start, scale))
      .map(({ x, y, heading }, seat) => ({
        id: ['cat', 'rat'][seat],
        x: x + middle.x,
        y: y + middle.y,
        heading,
      })),
    narrowestPassage: world.narrowestPassage * scale,
    cellSize: grid && [size[0] / grid.columns, size[1] / grid.rows],
    wallHeight: wallHeightFor(rig),
  };
}

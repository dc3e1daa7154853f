import { InputError } from '../../core/errors.js';
import { scalePose } from '../../core/geometry.js';
import type { MazeGrid } from '../../core/maze-grid.js';
import type { Walls } from '../../core/walls.js';
import { FIELD } from '../../games/soccer/field.js';
import { loadRig } from '../../rig/load.js';
import type { Rig } from '../../rig/rig.js';
import type { Placed } from '../build-twin.js';
import { setUpMaze } from '../maze-setup.js';
import { fenceRound } from '../mirror/fence.js';
import { seatRobots } from '../seating.js';

export interface StageOptions {
  readonly rig: string;
  /** By default the maze, unless the rig has too many robots for it. */
  readonly game?: string;
  readonly seed: number;
  readonly settings?: Record<string, string>;
  readonly arena?: string;
  readonly calibration?: string;
  readonly warn: (message: string) => void;
}

/** The floor as `play` would lay it out for this rig, in metres. */
export interface Stage {
  readonly game: string;
  readonly rig: Rig;
  readonly walls: Walls;
  readonly placed: readonly Placed[];
  /** An arena file's path, or a maze that only the seed made. Absent on an open field. */
  readonly arena?: string | MazeGrid;
}

export function stageOf(options: StageOptions): Stage {
  const rig = loadRig(options.rig, options);
  const real = rig.robots.find(({ twin }) => !twin);
  if (real) {
    throw new InputError(
      `${rig.path}: robot "${real.id}" is real, and only twins can be emulated. Give it "twin: { flaws: 1 }" and memory links, or use --rig twin.`,
    );
  }
  const { game = rig.robots.length > 2 ? 'soccer' : 'maze' } = options;
  return { game, rig, ...(game === 'maze' ? inMaze(rig, options) : onField(rig)) };
}

function inMaze(rig: Rig, { seed, settings, arena, warn }: StageOptions): Omit<Stage, 'game' | 'rig'> {
  const { game } = setUpMaze({ rig: rig.path, seed, settings, arena, onWarning: warn });
  const starts = game.bodies(game.start());
  return {
    walls: game.walls.scaled(rig.scale),
    placed: seatRobots(rig, game.seats).flatMap((entry, seat) =>
      entry ? [{ entry, start: entry.start ?? scalePose(starts[seat], rig.scale) }] : [],
    ),
    arena: arena ?? rig.arena ?? game.grid,
  };
}

function onField(rig: Rig): Omit<Stage, 'game' | 'rig'> {
  const placed = rig.robots.map((entry) => {
    if (entry.start) return { entry, start: entry.start };
    throw new InputError(
      `${rig.path}: robot "${entry.id}" has no "start". Say where it stands on the field.`,
    );
  });
  return { walls: fenceRound(FIELD).scaled(rig.scale), placed };
}

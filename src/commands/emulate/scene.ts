import { loadRig } from '../../config/load.js';
import type { Rig } from '../../config/rig.js';
import { InputError } from '../../core/errors.js';
import type { MazeGrid } from '../../core/maze-grid.js';
import { readRoom } from '../../maps/room.js';
import { gameCalled } from '../../match/games/index.js';
import { scaleStage } from '../../match/games/stage.js';
import { seatRobots } from '../../match/round/seating.js';
import { setUp } from '../../match/round/setup.js';
import type { PluginOptions } from '../../plugins/plugin.js';
import type { Layout } from '../../session/layout.js';
import { inARow, inRoom, layOutRoom, roomFor } from '../../session/room-layout.js';
import { placeRobots } from '../../session/starts.js';
import { defaultGame } from '../game-fit.js';

export interface SceneOptions extends PluginOptions {
  readonly rig: string;
  /** By default the game that suits the rig's robots. */
  readonly game?: string;
  readonly seed: number;
  readonly settings?: Record<string, string>;
  readonly arena?: string;
  readonly room?: string;
  /** Each as `ID=X,Y,HEADING`. */
  readonly starts?: readonly string[];
  readonly calibration?: string;
  readonly warn: (message: string) => void;
}

/** The floor as `play` would lay it out for this rig, in metres. */
export interface Scene extends Layout {
  readonly game: string;
  readonly rig: Rig;
  /** An arena file's path, or a maze that only the seed made. Absent on an open field. */
  readonly arena?: string | MazeGrid;
}

export function sceneOf(options: SceneOptions): Scene {
  const rig = inRoom(loadRig(options.rig, options), options.room);
  const real = rig.robots.find(({ twin }) => !twin);
  if (real) {
    throw new InputError(
      `${rig.path}: robot "${real.id}" is real, and only twins can be emulated. Give it "twin: { flaws: 1 }" and memory links, or use --rig twin.`,
    );
  }
  const { game = defaultGame(rig), seed, settings, arena, starts, plugins, warn } = options;
  const room = rig.twinRoom !== undefined && rig.room === undefined ? readRoom(rig.twinRoom) : roomFor(rig);
  if (room) {
    const layout = layOutRoom(rig, room, starts, rig.robots, inARow(room, rig.robots.length));
    return { game, rig, arena: arena ?? rig.arena, ...layout };
  }
  const definition = gameCalled(game, plugins);
  const { instance } = setUp(definition, {
    plugins,
    rig: options.rig,
    seed,
    settings,
    arena,
    onWarning: warn,
  });
  const stage = scaleStage(instance.stage(), rig.scale);
  return {
    game,
    rig,
    walls: stage.walls,
    placed: placeRobots(rig, seatRobots(rig, stage.seats), stage, starts),
    arena: arena ?? rig.arena ?? (instance.game as { grid?: MazeGrid }).grid,
  };
}

import { basename } from 'node:path';
import type { Rig } from '../../config/rig.js';
import type { Pose } from '../../core/geometry.js';
import { gameCalled } from '../../match/games/index.js';
import { layOutFloor, placeArena } from '../../match/round/floor.js';
import { setUp } from '../../match/round/setup.js';
import type { PluginOptions } from '../../plugins/plugin.js';
import { roomFor } from '../../session/room-layout.js';
import { type ArenaDescription, describeArena, describeStage } from './describe.js';

export interface InspectOptions extends PluginOptions {
  readonly game: string;
  readonly seed: number;
  readonly set?: Readonly<Record<string, string>>;
  readonly arena?: string;
  readonly rig?: Rig;
  readonly warn: (message: string) => void;
}

export interface InspectedArena extends ArenaDescription {
  readonly title: string;
  /** Where the arena's origin lies in the rig's room, if it has one. */
  readonly inRoom?: Pose;
}

/** A game's arena as `play` would lay it out. Refuses one that the rig's robots or their room do not fit. */
export function inspectArena({
  game: name,
  seed,
  set,
  arena,
  rig,
  plugins,
  warn,
}: InspectOptions): InspectedArena {
  const game = gameCalled(name, plugins);
  const instance = (): ReturnType<typeof setUp>['instance'] =>
    setUp(game, { seed, settings: set, arena, plugins, rig: rig?.path, loadedRig: rig }).instance;
  const room = rig && roomFor(rig);
  const inRoom = rig && room && placeArena(rig, instance(), room);
  if (game.name !== 'maze') {
    if (rig && !room) layOutFloor(rig, instance(), undefined);
    return { ...describeStage(instance(), rig), title: `The ${game.name} floor of seed ${seed}`, inRoom };
  }
  const file = arena ?? rig?.arena;
  const described = describeArena({
    seed,
    settings: { ...rig?.settings?.maze, ...set },
    arena: file,
    rig,
    warn,
  });
  return { ...described, title: file === undefined ? `The maze of seed ${seed}` : basename(file), inRoom };
}

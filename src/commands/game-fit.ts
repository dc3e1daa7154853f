import type { Rig } from '../config/rig.js';
import { InputError } from '../core/errors.js';
import { gameCalled } from '../match/games/index.js';
import { layOutFloor } from '../match/round/floor.js';
import { setUp } from '../match/round/setup.js';
import { twinsOf } from './forecast/twins.js';

/** Soccer for teams, since the maze has only two seats. */
export function defaultGame({ robots }: Rig): string {
  return robots.length > 2 || robots.some(({ seat }) => /^(team|ball)/i.test(seat ?? '')) ? 'soccer' : 'maze';
}

/** The reason why a game does not fit these robots or their room, if there is one. */
export function fitProblem(rig: Rig, game: string): string | undefined {
  const twins = twinsOf(rig);
  try {
    layOutFloor(twins, setUp(gameCalled(game), { rig: rig.path, loadedRig: twins }).instance, undefined);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

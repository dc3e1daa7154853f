// Playing a round on a twin of a rig, to say how it would go before a robot moves.

import type { Rig } from '../../config/rig.js';
import { InputError } from '../../core/errors.js';
import { gameCalled } from '../../match/games/index.js';
import { layOutFloor } from '../../match/round/floor.js';
import { setUp } from '../../match/round/setup.js';
import { describeCure, findCure, putToTheTest, turnsOf } from './rehearse.js';
import { twinsOf } from './twins.js';

export interface Forecast {
  readonly lasts: boolean;
  /** How far the round got, and if not to its end, why and what would cure that. */
  readonly words: string;
}

/** The maze has two seats. */
export function usualGame({ robots }: Rig): string {
  return robots.length > 2 || robots.some(({ seat }) => /^(team|ball)/i.test(seat ?? '')) ? 'soccer' : 'maze';
}

/** Why a game cannot be laid out for these robots in their room, if it cannot. */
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

export async function forecastRound(rig: Rig, signal?: AbortSignal): Promise<Forecast> {
  const round = { game: usualGame(rig), signal };
  const unfit = fitProblem(rig, round.game);
  if (unfit !== undefined) return { lasts: false, words: `The ${round.game} game does not fit. ${unfit}` };
  const whole = turnsOf(rig, round);
  const { turns, problem } = await putToTheTest(twinsOf(rig), round, whole);
  if (problem === undefined)
    return {
      lasts: true,
      words: `A twin played ${turns} turns of the ${round.game} game, and was not lost.`,
    };
  const cure = await findCure(rig, round, whole);
  const when = turns === 0 ? 'before the first' : `after about ${turns}`;
  const stopped = `A twin failed ${when} of the ${round.game} game's ${whole} turns. ${problem}`;
  return { lasts: false, words: cure ? `${stopped} ${describeCure(cure)}` : stopped };
}

// Plays a round on a twin of a rig, to predict how it would go before a robot moves.

import type { Rig } from '../../config/rig.js';
import { defaultGame, fitProblem } from '../game-fit.js';
import { describeUpgrade, dryRunRounds, findUpgrade, turnLimitOf } from './dry-run.js';
import { twinsOf } from './twins.js';

export interface Forecast {
  readonly lasts: boolean;
  /** How far the round got and, if it ended early, why and what would fix that. */
  readonly words: string;
}

export async function forecastRound(rig: Rig, signal?: AbortSignal): Promise<Forecast> {
  const round = { game: defaultGame(rig), signal };
  const unfit = fitProblem(rig, round.game);
  if (unfit !== undefined) return { lasts: false, words: `The ${round.game} game does not fit. ${unfit}` };
  const whole = turnLimitOf(rig, round);
  const { turns, problem } = await dryRunRounds(twinsOf(rig), round, whole);
  if (problem === undefined)
    return {
      lasts: true,
      words: `A twin played ${turns} turns of the ${round.game} game, and was not lost.`,
    };
  const upgrade = await findUpgrade(rig, round, whole);
  const when = turns === 0 ? 'before the first' : `after about ${turns}`;
  const stopped = `A twin failed ${when} of the ${round.game} game's ${whole} turns. ${problem}`;
  return { lasts: false, words: upgrade ? `${stopped} ${describeUpgrade(upgrade)}` : stopped };
}

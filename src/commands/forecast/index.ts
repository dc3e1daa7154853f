// Playing a round on a twin of a rig, to say how it would go before a robot moves.

import type { Rig } from '../../config/rig.js';
import { HardwareError, InputError, Interrupted } from '../../core/errors.js';
import { gameCalled } from '../../match/games/index.js';
import type { PlayOptions } from '../../match/options.js';
import { play } from '../../match/play.js';
import { layOutFloor } from '../../match/round/floor.js';
import { setUp } from '../../match/round/setup.js';
import { curesFor, isBlind } from './cures.js';
import { twinsOf } from './twins.js';

/** With a lidar or a tracker, errors do not grow with time, so a longer round would show nothing more. */
const ENOUGH_WITH_A_FIX = 100;

export interface ForecastOptions
  extends Pick<
    PlayOptions,
    'settings' | 'arena' | 'mirror' | 'truth' | 'pace' | 'plugins' | 'signal' | 'seed' | 'bots'
  > {
  readonly game: string;
}

export interface Forecast {
  readonly game: string;
  /** That were played. */
  readonly turns: number;
  /** Of a whole round. */
  readonly of?: number;
  readonly problem?: string;
  /** The cheapest change with which the twin lasted, and for how many turns. */
  readonly cure?: { readonly words: string; readonly turns: number };
}

export function usualGame({ robots }: Rig): string {
  return robots.length > 2 ? 'soccer' : 'maze';
}

/** Why a game cannot be laid out for these robots in their room, if it cannot. */
export function fitProblem(rig: Rig, game: string): string | undefined {
  const twins = twinsOf(rig);
  try {
    layOutFloor(twins, setUp(gameCalled(game), { rig: rig.path, loadedRig: twins }).contest, undefined);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

export async function forecastRound(rig: Rig, options: ForecastOptions): Promise<Forecast> {
  const { game } = options;
  const unfit = fitProblem(rig, game);
  if (unfit !== undefined) return { game, turns: 0, problem: unfit };
  const twins = twinsOf(rig);
  const of = turnsOf(twins, options);
  const trial = await rehearse(twins, options, of);
  return {
    game,
    of,
    ...trial,
    cure: trial.problem === undefined ? undefined : await cureFor(twins, options, of),
  };
}

export function describeForecast({ game, turns, of, problem, cure }: Forecast): string {
  if (problem === undefined)
    return `A twin of this rig played ${turns} turns of the ${game} game, and was not lost.`;
  if (of === undefined) return `The ${game} game does not fit. ${problem}`;
  const fix = cure
    ? `The cheapest cure is ${cure.words}: with that it lasted the ${cure.turns} turns that were tried.`
    : problem;
  return `A twin of this rig was stopped after about ${turns} of the ${game} game's ${of} turns. ${fix}`;
}

function turnsOf(twins: Rig, options: ForecastOptions): number {
  const { contest } = setUp(gameCalled(options.game, options.plugins), {
    ...options,
    rig: twins.path,
    loadedRig: twins,
  });
  return Number((contest.game.settings as { turns?: number }).turns);
}

async function cureFor(twins: Rig, options: ForecastOptions, turns: number): Promise<Forecast['cure']> {
  for (const { words, rig } of curesFor(twins)) {
    const trial = await rehearse(rig, options, turns);
    if (trial.problem === undefined) return { words, turns: trial.turns };
  }
  return undefined;
}

async function rehearse(
  twins: Rig,
  options: ForecastOptions,
  most: number,
): Promise<Pick<Forecast, 'turns' | 'problem'>> {
  let turns = 0;
  try {
    const { ending, robots } = await play(gameCalled(options.game, options.plugins), {
      ...options,
      rig: twins.path,
      loadedRig: twins,
      settings: {
        ...options.settings,
        turns: twins.robots.some(isBlind) ? most : Math.min(most, ENOUGH_WITH_A_FIX),
      },
      onTurn: (turn) => {
        turns = turn;
      },
    });
    if (ending === 'interrupted') throw new Interrupted();
    const touched = robots.find(({ contacts }) => contacts);
    return { turns, problem: touched && `Robot "${touched.id}" ran into something.` };
  } catch (error) {
    if (error instanceof HardwareError) return { turns, problem: error.message };
    throw error;
  }
}

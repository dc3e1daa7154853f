import { rigFileMistake } from '../../bridge/pose-problems.js';
import type { RobotController } from '../../bridge/robot-controller.js';
import type { Rig } from '../../config/rig.js';
import { HardwareError, Interrupted } from '../../core/errors.js';
import { gameCalled } from '../../match/games/index.js';
import type { PlayOptions } from '../../match/options.js';
import { play } from '../../match/play.js';
import type { Observer } from '../../match/round/observer.js';
import { setUp } from '../../match/round/setup.js';
import { curesFor, isBlind } from './cures.js';
import { HemmedIn, watchForHemmedIn } from './hemmed-in.js';
import { believedTwins } from './twins.js';

/** With a lidar or a tracker, errors do not grow with time, so a longer round would show nothing more. */
const ENOUGH_WITH_A_FIX = 100;
/** A round that is won early shows little, so up to this many are played. */
const ROUNDS = 3;

/** A bundled game, and how it is played. */
export interface Round
  extends Pick<
    PlayOptions,
    'settings' | 'arena' | 'starts' | 'mirror' | 'truth' | 'pace' | 'seed' | 'bots' | 'signal'
  > {
  readonly game: string;
}

export interface Rehearsal {
  readonly turns: number;
  /** What stopped the twins. */
  readonly problem?: string;
  /** Whether that was a pose that could not be trusted. */
  readonly lost?: boolean;
}

export interface VerifiedCure {
  readonly words: string;
  /** For which twins lasted with it. */
  readonly turns: number;
}

export function turnsOf(rig: Rig, round: Round): number {
  const { settings } = setUp(gameCalled(round.game), { ...round, rig: rig.path, loadedRig: rig }).instance
    .game;
  return Number('turns' in settings && settings.turns);
}

/** Plays up to `most` turns on a rig of twins. */
export async function rehearse(
  twins: Rig,
  round: Round,
  most: number,
  noiseSeed?: number,
): Promise<Rehearsal> {
  let turns = 0;
  let controllers: readonly RobotController[] = [];
  const start: Observer['start'] = (_, adapter) => {
    controllers = adapter?.bridge.controllers ?? [];
  };
  try {
    const { ending, robots } = await play(gameCalled(round.game), {
      ...round,
      rig: twins.path,
      loadedRig: twins,
      noiseSeed,
      observers: [{ start }, ...(twins.robots.some(isBlind) ? [watchForHemmedIn()] : [])],
      settings: { ...round.settings, turns: most },
      onTurn: (turn) => {
        turns = turn;
      },
    });
    if (ending === 'interrupted') throw new Interrupted();
    const touched = robots.find(({ contacts }) => contacts);
    if (touched) return { turns, problem: `Robot "${touched.id}" ran into something.` };
    const mistaken = controllers.find(({ estimator }) => estimator.grossError);
    return {
      turns,
      problem:
        mistaken && `Robot "${mistaken.model.id}": ${rigFileMistake(mistaken.model, mistaken.estimator)}`,
    };
  } catch (error) {
    if (error instanceof HemmedIn) return { turns: error.since, problem: error.message, lost: true };
    if (error instanceof HardwareError)
      return { turns, problem: error.message, lost: controllers.some(({ estimator }) => estimator.lost) };
    throw error;
  }
}

/** The first of a few rounds that fails, or else the longest. */
export async function putToTheTest(twins: Rig, round: Round, turns: number): Promise<Rehearsal> {
  if (!twins.robots.some(isBlind)) return rehearse(twins, round, Math.min(turns, ENOUGH_WITH_A_FIX));
  let longest = 0;
  for (let played = 0; played < ROUNDS && longest < turns; played++) {
    const rehearsal = await rehearse(twins, { ...round, seed: (round.seed ?? 1) + played }, turns);
    if (rehearsal.problem !== undefined) return rehearsal;
    longest = Math.max(longest, rehearsal.turns);
  }
  return { turns: longest };
}

/** The cheapest change with which twins last. There is none to make if robots that are as the rig file says would last. */
export async function findCure(rig: Rig, round: Round, turns: number): Promise<VerifiedCure | undefined> {
  const believed = believedTwins(rig);
  if (rig.robots[0].twin && (await putToTheTest(believed, round, turns)).problem === undefined)
    return undefined;
  for (const { words, rig: cured } of curesFor(believed)) {
    const rehearsal = await putToTheTest(cured, round, turns);
    if (rehearsal.problem === undefined) return { words, turns: rehearsal.turns };
  }
  return undefined;
}

export function describeCure({ words, turns }: VerifiedCure): string {
  return `The cheapest cure is ${words}: with that, the twin lasted the ${turns} turns that it played.`;
}

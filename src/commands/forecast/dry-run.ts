import { rigFileMistake } from '../../bridge/rig-mistakes.js';
import type { RobotController } from '../../bridge/robot-controller.js';
import type { Rig } from '../../config/rig.js';
import { HardwareError, Interrupted } from '../../core/errors.js';
import { gameCalled } from '../../match/games/index.js';
import type { PlayOptions } from '../../match/options.js';
import { play } from '../../match/play.js';
import type { Observer } from '../../match/round/observer.js';
import { setUp } from '../../match/round/setup.js';
import { StuckError, watchForStuckRobots } from './stuck.js';
import { believedTwins } from './twins.js';
import { hasNoPoseSensor, upgradesFor } from './upgrades.js';

/** With a lidar or a tracker, errors do not grow with time, so a longer round would show nothing more. */
const TURNS_WITH_POSE_SENSOR = 100;
/** A round that is won early shows little, so up to this many are played. */
const MAX_ROUNDS = 3;

/** A bundled game, and how it is played. */
export interface Round
  extends Pick<
    PlayOptions,
    'settings' | 'arena' | 'starts' | 'mirror' | 'truth' | 'pace' | 'seed' | 'bots' | 'signal'
  > {
  readonly game: string;
}

export interface DryRunResult {
  readonly turns: number;
  /** What stopped the twins. */
  readonly problem?: string;
  /** Whether the problem was lost localisation. */
  readonly lost?: boolean;
}

export interface VerifiedUpgrade {
  readonly words: string;
  /** How many turns the twins lasted with it. */
  readonly turns: number;
}

export function turnLimitOf(rig: Rig, round: Round): number {
  const { settings } = setUp(gameCalled(round.game), { ...round, rig: rig.path, loadedRig: rig }).instance
    .game;
  return Number('turns' in settings && settings.turns);
}

/** Plays up to `most` turns on a rig of twins. */
export async function dryRun(
  twins: Rig,
  round: Round,
  most: number,
  noiseSeed?: number,
): Promise<DryRunResult> {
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
      observers: [{ start }, ...(twins.robots.some(hasNoPoseSensor) ? [watchForStuckRobots()] : [])],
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
    if (error instanceof StuckError) return { turns: error.since, problem: error.message, lost: true };
    if (error instanceof HardwareError)
      return { turns, problem: error.message, lost: controllers.some(({ estimator }) => estimator.lost) };
    throw error;
  }
}

/** Plays a few rounds. Returns the first that fails, or else the longest. */
export async function dryRunRounds(twins: Rig, round: Round, turns: number): Promise<DryRunResult> {
  if (!twins.robots.some(hasNoPoseSensor))
    return dryRun(twins, round, Math.min(turns, TURNS_WITH_POSE_SENSOR));
  let longest = 0;
  for (let played = 0; played < MAX_ROUNDS && longest < turns; played++) {
    const result = await dryRun(twins, { ...round, seed: (round.seed ?? 1) + played }, turns);
    if (result.problem !== undefined) return result;
    longest = Math.max(longest, result.turns);
  }
  return { turns: longest };
}

/**
 * The cheapest change with which twins last. There is none if the rig file, and not the robots' design, is at
 * fault.
 */
export async function findUpgrade(
  rig: Rig,
  round: Round,
  turns: number,
): Promise<VerifiedUpgrade | undefined> {
  const believed = believedTwins(rig);
  if (rig.robots[0].twin && (await dryRunRounds(believed, round, turns)).problem === undefined)
    return undefined;
  for (const { words, rig: upgraded } of upgradesFor(believed)) {
    const result = await dryRunRounds(upgraded, round, turns);
    if (result.problem === undefined) return { words, turns: result.turns };
  }
  return undefined;
}

export function describeUpgrade({ words, turns }: VerifiedUpgrade): string {
  return `The cheapest fix is ${words}: with that, the twin lasted the ${turns} turns that it played.`;
}

// Plays a tournament's games one at a time, in a process of its own.

import { loadRig } from '../../config/load.js';
import type { Rig } from '../../config/rig.js';
import { InputError, messageOf } from '../../core/errors.js';
import { loadPlugins } from '../../plugins/load.js';
import { gameCalled } from '../games/index.js';
import { play } from '../play.js';
import { playOnTwins, twinsOfGame } from './on-twins.js';
import type { Fixture } from './schedule.js';
import { resultOf } from './scoring.js';
import type { Plan, Played } from './tournament-results.js';

export interface Job {
  readonly plan: Plan;
  readonly pluginFiles: readonly string[];
  readonly fixture: Fixture;
  readonly seats: readonly string[];
  readonly teams: Readonly<Record<string, readonly string[]>>;
  readonly record?: string;
}

export type Answer = { readonly played: Played } | { readonly problem: string; readonly isInput: boolean };

/** A process serves one tournament. */
let loadedRig: Rig | undefined;

async function playJob({ plan, pluginFiles, fixture, seats, teams, record }: Job): Promise<Played> {
  const plugins = await loadPlugins(pluginFiles);
  const game = gameCalled(plan.game, plugins);
  const options = {
    seed: fixture.seed,
    settings: plan.settings,
    arena: plan.arena?.path,
    bots: Object.fromEntries(seats.map((seat, at) => [seat, plan.bots[fixture.lineUp[at]].source])),
    record,
    generatedFileNames: true,
  };
  const named = { ...fixture, lineUp: [...fixture.lineUp] };
  if (!plan.rig) return { ...named, ...resultOf(await play(game, options), seats, teams) };
  const { path: rig, truth } = plan.rig;
  loadedRig ??= loadRig(rig, { plugins });
  const twins = twinsOfGame(plan.seed, fixture.number);
  return { ...named, ...(await playOnTwins(game, { ...options, rig, loadedRig, truth, twins })) };
}

process.on('message', async (job: Job) => {
  const answer = await playJob(job).then(
    (played): Answer => ({ played }),
    (error: unknown): Answer => ({ problem: messageOf(error), isInput: error instanceof InputError }),
  );
  process.send?.(answer);
});
// However the parent ends, this ends too, and its bots with it.
process.on('disconnect', () => process.exit());
// The terminal sends Ctrl-C here as well, and it is the parent's to deal with.
process.on('SIGINT', () => undefined);

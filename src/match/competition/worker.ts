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

export type WorkerReply =
  { readonly played: Played } | { readonly problem: string; readonly isInput: boolean };

/** Loaded once, since a worker serves only one tournament. */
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
    (played): WorkerReply => ({ played }),
    (error: unknown): WorkerReply => ({ problem: messageOf(error), isInput: error instanceof InputError }),
  );
  process.send?.(answer);
});
// The channel closes however the parent ends. The worker then exits, and its bots with it.
process.on('disconnect', () => process.exit());
// The terminal sends Ctrl-C to the workers too, but the parent handles it.
process.on('SIGINT', () => undefined);

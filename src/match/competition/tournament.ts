import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { checkBot } from '../../bots/host.js';
import { checkOutputsSpareBots, sourcesOf } from '../../bots/sources.js';
import { filesOf } from '../../config/rig.js';
import { InputError, Interrupted } from '../../core/errors.js';
import { TWINRIG_VERSION } from '../../core/version.js';
import { writing } from '../../files/atomic-write.js';
import { checkOutputs } from '../../files/outputs.js';
import { printable, quote } from '../../files/user-file.js';
import { filesOfArena } from '../../maps/files.js';
import type { PluginOptions } from '../../plugins/plugin.js';
import { findGame, gameCalled } from '../games/index.js';
import { layOutFloor } from '../round/floor.js';
import { setUp } from '../round/setup.js';
import { MAX_ENTRANTS } from './entrants.js';
import { digestOfFiles, type Fingerprint, fingerprintOf } from './fingerprint.js';
import { type GameStore, openGameStore } from './game-store.js';
import { namedBot } from './named-bot.js';
import { authorityForTournaments } from './on-twins.js';
import { playAll } from './pool.js';
import { randomTeams, roundRobin } from './schedule.js';
import { inOrder, type Plan, type Played, type Results } from './tournament-results.js';
import type { Job } from './worker.js';

const MAX_GAMES = 200_000;

export interface TournamentOptions extends PluginOptions {
  /** The plug-ins' files, which the worker processes load for themselves. */
  readonly pluginFiles?: readonly string[];
  readonly game: string;
  /** Each as `--bot` takes it, after `NAME=` if it is to have another name. */
  readonly bots: readonly string[];
  /** The number of games for each pair of bots, or in a team game the total. */
  readonly games: number;
  readonly seed: number;
  readonly settings?: Readonly<Record<string, unknown>>;
  readonly arena?: string;
  /** Each game is then played twice: in simulation, and on twins of this rig that are built anew for it. */
  readonly rig?: string;
  readonly jobs?: number;
  /** `index` counts from 1. */
  readonly shard?: { readonly index: number; readonly count: number };
  readonly results?: string;
  readonly restart?: boolean;
  /** A folder for each game's recording. */
  readonly record?: string;
  /** The other files that the caller writes. */
  readonly outputs?: readonly (string | undefined)[];
  readonly signal?: AbortSignal;
  readonly warn: (message: string) => void;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Plays whichever of its games are not yet saved. The results do not depend on how the work is shared out. */
export async function playTournament(options: TournamentOptions): Promise<Results> {
  const { game, seed, settings = {}, arena, shard = { index: 1, count: 1 }, record } = options;
  const { plugins, warn } = options;
  const definition = gameCalled(game, plugins);
  const onTwins =
    options.rig === undefined
      ? undefined
      : { rig: options.rig, truth: authorityForTournaments(definition), twins: seed };
  const { instance, rig } = setUp(definition, {
    seed,
    settings,
    arena,
    plugins,
    onWarning: warn,
    ...onTwins,
  });
  const { teams, kit } = instance;
  const { seats } = instance.game;
  // Refuses a room or a game that the robots do not fit, before any process is started.
  if (rig) layOutFloor(rig, instance, undefined);
  if (onTwins?.truth === 'sim')
    warn(`Robots only mirror ${game}, so twins can change a result only by a fault.`);
  const rigFiles = rig ? filesOf(rig).filter((file) => file !== process.env.TWINRIG_MQTT_CA) : [];
  const bots = entrantsOf(options.bots, teams ? 1 : 2);
  for (const { source } of bots) checkBot(source, kit(0));
  if (!teams && seats.length !== 2)
    throw new InputError(
      `A tournament is played two at a time, and this game has ${seats.length} seats. ${'players' in settings ? 'Leave out the setting players' : 'Use "twinrig play"'}.`,
    );
  const total = options.games * (teams ? 1 : (bots.length * (bots.length - 1)) / 2);
  if (total > MAX_GAMES)
    throw new InputError(`That is ${total} games, and the limit is ${MAX_GAMES}. Lower --games.`);
  const { outputs = [], pluginFiles = [] } = options;
  const sources = bots.map(({ source }) => source);
  const arenaFiles = filesOfArena(arena);
  checkOutputs([options.results, ...outputs], () => [
    ...arenaFiles,
    ...rigFiles,
    ...sources.flatMap((bot) => sourcesOf(bot).files),
  ]);
  checkOutputsSpareBots(outputs, sources);
  const fingerprints = sources.map(fingerprintOf);
  const rules = (findGame(game) && !rig ? [] : pluginFiles).map(fingerprintOf);

  const fixtures = teams
    ? randomTeams(bots.length, options.games, seats.length, seed)
    : roundRobin(bots.length, options.games, seed);
  const digestAt = (at: number): string | undefined =>
    fingerprints[at].digest ?? (fingerprints[at].conclusive ? bundledRevision(game, settings) : undefined);
  const plan = {
    twinrig: TWINRIG_VERSION,
    game,
    seed,
    games: fixtures.length,
    bots: bots.map((bot, at) => ({ ...bot, digest: digestAt(at) })),
    plugins: rules.length > 0 ? rules.map(({ digest = '' }) => digest).sort() : undefined,
    settings,
    arena: arena === undefined ? undefined : { path: arena, digest: digestOfFiles(arenaFiles) },
    rig: onTwins && { path: onTwins.rig, digest: digestOfFiles(rigFiles), truth: onTwins.truth },
  };
  const shardFixtures = fixtures.filter(({ number }) => (number - 1) % shard.count === shard.index - 1);
  if (record !== undefined) writing(record, () => mkdirSync(record, { recursive: true }));
  const jobs = shardFixtures.map(
    (fixture): Job => ({
      plan,
      pluginFiles: rules.length > 0 ? pluginFiles : [],
      fixture,
      seats,
      teams: teams ?? {},
      record: record && join(record, `${fixture.number}.mcap`),
    }),
  );
  const store = await openGameStore(plan, options);
  try {
    return { plan, games: await playRemaining(plan, jobs, fingerprints, rules, store, options) };
  } finally {
    await store.close();
  }
}

/**
 * A stand-in digest for a bundled bot, which has no file. The soccer bots play a walled field differently from those of
 * 0.1.0, whose saved games must therefore not be reused.
 */
function bundledRevision(game: string, { edges }: Readonly<Record<string, unknown>>): string | undefined {
  return game === 'soccer' && /walls/i.test(String(edges)) ? 'revision 2' : undefined;
}

/** Plays this shard's games that have no saved result which can be trusted, and saves each as it ends. */
async function playRemaining(
  plan: Plan,
  shardJobs: readonly Job[],
  fingerprints: readonly Fingerprint[],
  rules: readonly Fingerprint[],
  store: GameStore,
  { warn, onProgress, signal, jobs: processes = availableParallelism() }: TournamentOptions,
): Promise<Played[]> {
  const numbers = new Set(shardJobs.map(({ fixture }) => fixture.number));
  const mayHaveChanged = (bot: number): boolean => !fingerprints[bot].conclusive;
  const sameRules = rules.every(({ conclusive }) => conclusive);
  const games = store.saved.filter(
    ({ number, lineUp }) => !numbers.has(number) || (sameRules && !lineUp.some(mayHaveChanged)),
  );
  if (games.length < store.saved.length && !sameRules)
    warn(
      'The saved games are played again, since the plug-ins may load files that cannot be checked for changes.',
    );
  else if (games.length < store.saved.length) {
    const names = plan.bots.filter((_, bot) => mayHaveChanged(bot)).map(({ name }) => printable(name));
    warn(
      `The saved games of ${names.join(', ')} are played again, since such a bot may load files that cannot be checked for changes.`,
    );
  }
  const done = new Set(games.map(({ number }) => number));
  const jobs = shardJobs.filter(({ fixture }) => !done.has(fixture.number));
  const save = store.writer(games);

  let count = shardJobs.length - jobs.length;
  if (count > 0) warn(`Resuming after ${count} of ${shardJobs.length} games. Add --restart to start over.`);
  onProgress?.(count, shardJobs.length);
  const onPlayed = (played: Played): void => {
    const edited = played.lineUp.find((bot) => fingerprints[bot].hasChanged());
    if (edited !== undefined)
      throw new InputError(
        `The bot ${quote(plan.bots[edited].name)} was changed during the tournament. Undo that to resume, or add --restart.`,
      );
    if (rules.some((plugin) => plugin.hasChanged()))
      throw new InputError(
        'A plug-in was changed during the tournament. Undo that to resume, or add --restart.',
      );
    games.push(played);
    save(played);
    count++;
    onProgress?.(count, shardJobs.length);
  };
  await playAll(jobs.values(), Math.min(processes, jobs.length), onPlayed, signal);
  if (count < shardJobs.length) {
    warn(`Interrupted after ${count} of ${shardJobs.length} games. Run the same command to resume.`);
    throw new Interrupted();
  }
  store.finish?.();
  return inOrder(games);
}

function entrantsOf(texts: readonly string[], fewest: number): Plan['bots'] {
  if (texts.length < fewest || texts.length > MAX_ENTRANTS)
    throw new InputError(
      `This tournament takes from ${fewest} to ${MAX_ENTRANTS} bots, and has ${texts.length}. Name each with --bot.`,
    );
  const taken = new Set<string>();
  return texts.map(namedBot).map(({ source, name: wanted = source }) => {
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
    taken.add(name);
    return { name, source };
  });
}

import { checkBot } from '../../bots/host.js';
import { checkOutputsSpareBots, sourcesOf } from '../../bots/sources.js';
import { lockFile } from '../../files/lock.js';
import { checkOutputs } from '../../files/outputs.js';
import { filesOfArena } from '../../maps/files.js';
import { servedSetup } from '../ituro/serve.js';
import { MazeServer } from '../ituro/server.js';
import { inputsOf } from '../round/setup.js';
import { botsByEntrant, entrantBot } from './entrant-bots.js';
import { readEntrants } from './entrants.js';
import { EventResults } from './event-results.js';
import { digestOfFiles } from './fingerprint.js';
import { type EventOptions, Knockout } from './knockout.js';
import type { Leaderboard } from './leaderboard.js';

/** Runs a knockout to its end, or until `signal` aborts. It carries on from the results that are saved. */
export async function serveEvent(options: EventOptions): Promise<Leaderboard> {
  const entrants = readEntrants(options.entrants);
  const sources = botsByEntrant(options.bots ?? [], entrants);
  const setup = servedSetup({ ...options, bots: [], generatedFileNames: true });
  const { rig, instance } = setup;
  const { outputs = [] } = options;
  for (const source of sources.values()) checkBot(source, instance.kit(0));
  checkOutputs([options.results, options.record, options.trace, ...outputs], () => [
    options.entrants,
    ...inputsOf(setup),
    ...[...sources.values()].flatMap((bot) => sourcesOf(bot).files),
  ]);
  checkOutputsSpareBots(outputs, [...sources.values()]);
  const hosted = new Map([...sources].map(([entrant, source]) => [entrant, entrantBot(source)]));
  const arenaFiles = filesOfArena(options.arena ?? rig?.arena);
  const plan = {
    entrants,
    seed: options.seed,
    settings: instance.game.settings,
    arena: digestOfFiles(arenaFiles.slice(0, 1)),
    image: digestOfFiles(arenaFiles.slice(1)),
  };

  const lock = await lockFile(options.results);
  let server: MazeServer | undefined;
  try {
    server = await MazeServer.start(options);
    const results = new EventResults(options.results, lock, plan, hosted);
    if (results.discardedRounds > 0)
      options.onWarning?.(
        `${results.discardedRounds} saved rounds are played again, since their bots may load files that cannot be checked for changes.`,
      );
    if (results.rounds.length > 0)
      options.onWarning?.(`Resuming after the ${results.rounds.length} rounds in ${options.results}.`);
    options.onDrawn?.(results.table(), results.rounds.length);
    await new Knockout(options, server, results, hosted, rig).run();
    return results.table();
  } finally {
    await server?.close();
    await lock.release();
  }
}

import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { lockFile } from '../../files/lock.js';
import { fileError } from '../../files/user-file.js';
import { digestOf } from './fingerprint.js';
import { differences } from './results-file.js';
import { type Plan, type Played, readResults, resultsWriter } from './tournament-results.js';

/** Where games are saved as they end. It is locked until it is closed. */
export interface GameStore {
  readonly saved: readonly Played[];
  /** Returns a function that saves one more game. The store then holds `games` and those. */
  writer(games: readonly Played[]): (played: Played) => void;
  /** Is called when every game has been played. */
  finish?(): void;
  close(): Promise<void>;
}

interface StoreOptions {
  readonly results?: string;
  readonly restart?: boolean;
  /** These two tell apart the cached games of runs that share a plan. */
  readonly shard?: object;
  readonly record?: string;
}

/** Opens the results file if one is named, and otherwise a file in the user's cache. */
export function openGameStore(plan: Plan, options: StoreOptions): Promise<GameStore> {
  return options.results === undefined
    ? cacheStore(plan, options)
    : fileStore(options.results, plan, options);
}

async function fileStore(path: string, plan: Plan, { restart }: StoreOptions): Promise<GameStore> {
  const lock = await lockFile(path);
  try {
    const saved = existsSync(path) ? readResults(path) : undefined;
    const changed = saved?.games.length ? differences(saved.plan, plan) : undefined;
    if (changed && !restart)
      throw fileError(
        path,
        `This is from a tournament with other ${changed}. Name another file, or add --restart to replace it.`,
      );
    return {
      saved: restart ? [] : (saved?.games ?? []),
      writer(games) {
        const write = resultsWriter(path, { plan, games });
        return (played) => {
          lock.check();
          write(played);
        };
      },
      close: lock.release,
    };
  } catch (error) {
    await lock.release();
    throw error;
  }
}

/**
 * Keeps the games in the user's cache until the last is played. Errors are ignored, since they only lose the ability to
 * resume.
 */
async function cacheStore(plan: Plan, options: StoreOptions): Promise<GameStore> {
  const name = digestOf(JSON.stringify([plan, options.shard, options.record, process.cwd()]));
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const path = join(cache, 'twinrig', `tournament-${name}.jsonl`);
  const ignoringErrors = (work: () => void): void => {
    try {
      work();
    } catch {
      // The games are still played.
    }
  };
  try {
    mkdirSync(dirname(path), { recursive: true });
    const store = await fileStore(path, plan, options);
    return {
      ...store,
      writer(games) {
        const write = store.writer(games);
        return (played) => ignoringErrors(() => write(played));
      },
      finish: () => ignoringErrors(() => rmSync(path, { force: true })),
    };
  } catch {
    return { saved: [], writer: () => () => undefined, close: async () => undefined };
  }
}

import { format, parse } from 'node:path';
import { InputError } from '../core/errors.js';
import type { MazeGame } from '../games/maze/game.js';
import type { MazeRole } from '../games/maze/view.js';
import { choosePasswords } from '../match/passwords.js';
import { startMazeServer } from '../match/server.js';
import { type MazeOptions, type MazeReport, maze } from './games/maze.js';
import { RigHold } from './round/rig-hold.js';
import { playRound } from './round/round.js';
import { type Setup, setUp } from './round/setup.js';

/** With no rig the wall clock ends a round, so the count of moves must not. */
export const NO_TURN_LIMIT = 100_000_000;
/** A debugger may hold a client for as long as it likes, and a day is the longest that the rules allow. */
const NO_TIME_LIMIT = { moveTimeout: 86_400, roundSeconds: 86_400 };

export interface Invitation {
  /** Players add `/cat` or `/rat`. */
  readonly url: string;
  readonly passwords: Readonly<Record<MazeRole, string>>;
  /** The roles that no bot fills. */
  readonly open: readonly MazeRole[];
}

export interface ServeMazeOptions extends MazeOptions {
  /** The default is 127.0.0.1. */
  readonly host?: string;
  /** The default is 8080, and 0 picks a free one. */
  readonly port?: number;
  /** A role that has none here gets a new one for each round. */
  readonly passwords?: Partial<Record<MazeRole, string>>;
  /** By default there is no end, unless no seat is left for a client. */
  readonly rounds?: number;
  /** A round is open, and its players may connect. */
  readonly onOpen: (invitation: Invitation) => void;
  readonly onResult?: (report: MazeReport) => void;
}

/** Serves rounds of cat and rat to websocket clients, until `rounds` are played or `signal` aborts. */
export async function serveMaze(options: ServeMazeOptions): Promise<void> {
  const { host = '127.0.0.1', port = 8080, passwords, signal } = options;
  const onWallClock = options.rig === undefined ? { turns: NO_TURN_LIMIT } : {};
  const settings = { ...onWallClock, ...options.settings, ...(options.noTimeLimit && NO_TIME_LIMIT) };
  const setup = setUp(maze, { ...options, settings });
  const game = setup.contest.game as MazeGame;
  const open = game.seats.filter((_, seat) => setup.bots[seat] === undefined);
  const rounds = options.rounds ?? (open.length > 0 ? Infinity : 1);
  if (!(rounds >= 1)) throw new InputError(`Cannot serve ${rounds} rounds. Ask for 1 or more.`);
  choosePasswords(passwords);
  const secrets = Object.values(passwords ?? {});

  const server = await startMazeServer({ host, port });
  const robots = new RigHold();
  try {
    for (let round = 1; round <= rounds && !signal?.aborted; round++) {
      const report: MazeReport = await playRound(
        { ...setup, options: { ...forRound(setup.options, round), secrets } },
        {
          unhurried: true,
          conduct(parts) {
            const opened = server.openRound({ game, match: 1, passwords, ...parts });
            options.onOpen({ url: opened.url, passwords: opened.passwords, open });
            return opened.result;
          },
        },
        robots,
      );
      if (report.ending !== 'interrupted' || report.turns > 0) options.onResult?.(report);
    }
  } finally {
    await robots.close();
    await server.close();
  }
}

/** Later rounds keep the first one's files. */
function forRound(options: Setup['options'], round: number): Setup['options'] {
  const numbered = (path: string | undefined): string | undefined => {
    const file = path === undefined ? undefined : parse(path);
    return file && format({ dir: file.dir, name: `${file.name}.${round}`, ext: file.ext });
  };
  return round === 1
    ? options
    : { ...options, trace: numbered(options.trace), record: numbered(options.record) };
}

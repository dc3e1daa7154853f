import { format, parse } from 'node:path';
import { InputError } from '../core/errors.js';
import type { MazeRole } from '../games/maze/view.js';
import { choosePasswords } from '../match/passwords.js';
import { startMazeServer } from '../match/server.js';
import { withMazeRound } from './maze-round.js';
import { type MazeSetup, setUpMaze } from './maze-setup.js';
import type { MazeOptions, MazeReport } from './options.js';

/** With no rig the wall clock ends a round, so the count of moves must not. */
const NO_TURN_LIMIT = 100_000_000;

export interface Invitation {
  /** Players add `/cat` or `/rat`. */
  readonly url: string;
  readonly passwords: Readonly<Record<MazeRole, string>>;
}

export interface ServeMazeOptions extends MazeOptions {
  /** The default is 127.0.0.1. */
  readonly host?: string;
  /** The default is 8080, and 0 picks a free one. */
  readonly port?: number;
  /** A role that has none here gets a new one for each round. */
  readonly passwords?: Partial<Record<MazeRole, string>>;
  /** By default there is no end, unless there are real robots to put back or no seat is left for a client. */
  readonly rounds?: number;
  /** A round is open, and its players may connect. */
  readonly onOpen: (invitation: Invitation) => void;
  readonly onResult?: (report: MazeReport) => void;
}

/** Serves rounds of cat and rat to websocket clients, until `rounds` are played or `signal` aborts. */
export async function serveMaze(options: ServeMazeOptions): Promise<void> {
  const { host = '127.0.0.1', port = 8080, passwords, signal } = options;
  const onWallClock = options.rig === undefined ? { turns: NO_TURN_LIMIT } : {};
  const setup = setUpMaze({ ...options, settings: { ...onWallClock, ...options.settings } });
  const rounds = options.rounds ?? defaultRounds(setup);
  if (!(rounds >= 1)) throw new InputError(`Cannot serve ${rounds} rounds. Ask for 1 or more.`);
  choosePasswords(passwords);

  const server = await startMazeServer({ host, port });
  try {
    for (let round = 1; round <= rounds && !signal?.aborted; round++) {
      const report = await withMazeRound(forRound(setup, round), { unhurried: true }, (parts) => {
        const open = server.openRound({ game: setup.game, match: 1, passwords, signal, ...parts });
        options.onOpen({ url: open.url, passwords: open.passwords });
        return open.result;
      });
      if (report.ending !== 'interrupted' || report.turns > 0) options.onResult?.(report);
    }
  } finally {
    await server.close();
  }
}

function defaultRounds({ options, game, rig }: MazeSetup): number {
  const realRobots = rig?.robots.some((robot) => !robot.twin);
  return realRobots || game.seats.every((role) => options.bots?.[role]) ? 1 : Infinity;
}

/** Later rounds keep the first one's trace, and never clear an emergency stop made since the start. */
function forRound(setup: MazeSetup, round: number): MazeSetup {
  if (round === 1) return setup;
  const file = setup.options.trace === undefined ? undefined : parse(setup.options.trace);
  const trace = file && format({ dir: file.dir, name: `${file.name}.${round}`, ext: file.ext });
  return { ...setup, options: { ...setup.options, trace, clearEmergencyStop: false } };
}

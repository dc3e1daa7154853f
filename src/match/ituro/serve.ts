import { InputError } from '../../core/errors.js';
import { labelled } from '../../files/outputs.js';
import type { MazeGame, MazeResult, MazeState } from '../../games/maze/game.js';
import type { MazeMove, MazeRole, MazeView } from '../../games/maze/view.js';
import { MAX_SECONDS, MAX_TURNS } from '../../games/settings.js';
import { type MazeOptions, type MazeReport, maze } from '../games/maze.js';
import { GameAdapter } from '../round/game-adapter.js';
import type { InternalOptions } from '../round/observer.js';
import { playRound, type RoundParts } from '../round/round.js';
import { type Setup, setUp } from '../round/setup.js';
import { choosePasswords } from './passwords.js';
import type { ServedRoundOptions } from './served-round.js';
import { MazeServer, type OpenRound } from './server.js';

/** With no rig the wall clock ends a round, so the count of moves must not. */
export const NO_TURN_LIMIT = MAX_TURNS;
/** The settings for `--no-time-limit`: the largest that are allowed, so that a client can be held in a debugger. */
const NO_TIME_LIMIT = { moveTimeout: MAX_SECONDS, roundSeconds: MAX_SECONDS };

type MazeSetup = Setup<MazeState, MazeView, MazeMove, MazeResult>;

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
  const { passwords, signal, onOpen } = options;
  const setup = servedSetup(options);
  const rounds = options.rounds ?? (setup.bots.includes(undefined) ? Infinity : 1);
  if (!(rounds >= 1)) throw new InputError(`Cannot serve ${rounds} rounds. Ask for 1 or more.`);
  choosePasswords(passwords);
  const secrets = Object.values(passwords ?? {});

  const server = await MazeServer.start(options);
  let robots: GameAdapter | undefined;
  try {
    robots = await GameAdapter.open(setup, true);
    for (let round = 1; round <= rounds && !signal?.aborted; round++) {
      // Later rounds write numbered files, so that the first round's are kept.
      const files = round > 1 ? numbered(options, String(round)) : {};
      const own = { ...setup, options: { ...setup.options, ...files, secrets } };
      const report = await serveRound(server, own, { match: 1, passwords, onOpen }, robots);
      if (wasPlayed(report)) options.onResult?.(report);
    }
  } finally {
    await robots?.session.disconnect();
    await server.close();
  }
}

export function servedSetup(options: MazeOptions & InternalOptions): MazeSetup {
  const onWallClock = options.rig === undefined ? { turns: NO_TURN_LIMIT } : {};
  return setUp(maze, {
    ...options,
    settings: { ...onWallClock, ...options.settings, ...(options.noTimeLimit && NO_TIME_LIMIT) },
  });
}

type RoundRequest = Pick<ServedRoundOptions, 'match' | 'passwords' | 'joinTimeout' | 'onDecided'> &
  Pick<ServeMazeOptions, 'onOpen'>;

export function serveRound(
  server: MazeServer,
  setup: MazeSetup,
  { onOpen, ...round }: RoundRequest,
  robots: GameAdapter | undefined,
): Promise<MazeReport> {
  const game = setup.instance.game as MazeGame;
  const open = game.seats.filter((_, seat) => setup.bots[seat] === undefined);
  const run = (parts: RoundParts<MazeView, MazeMove>): OpenRound['result'] => {
    const { url, passwords, result } = server.openRound({ game, ...round, ...parts });
    onOpen({ url, passwords, open });
    return result;
  };
  return playRound(setup, run, robots);
}

/** False for a round that was interrupted while it waited for its players. */
function wasPlayed({ ending, turns }: MazeReport): boolean {
  return ending !== 'interrupted' || turns > 0;
}

/** The paths of the trace and the recording, with `label` before their extensions. */
export function numbered(
  { trace, record }: Pick<MazeOptions, 'trace' | 'record'>,
  label: string,
): Pick<MazeOptions & InternalOptions, 'trace' | 'record' | 'generatedFileNames'> {
  return {
    trace: trace && labelled(trace, `.${label}`),
    record: record && labelled(record, `.${label}`),
    generatedFileNames: true,
  };
}

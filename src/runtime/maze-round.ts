import { type HostedMazeBot, hostMazeBot } from '../bots/host-maze.js';
import type { Body, BySeat } from '../core/game.js';
import type { MazeResult } from '../games/maze/game.js';
import type { MazeRole } from '../games/maze/view.js';
import type { RunResult, TurnListener } from '../match/result.js';
import { TraceFile } from '../record/trace.js';
import type { MazeSetup } from './maze-setup.js';
import type { MazeReport, TracedBody } from './options.js';
import { RigFloor, type RigReport } from './rig-floor.js';

const TURNS_A_SECOND = 20;

export interface RoundParts {
  readonly bots: BySeat<HostedMazeBot>;
  readonly floor: RigFloor | undefined;
  readonly onTurn: TurnListener | undefined;
}

/** Brings up a round's bots, robots and trace, has `play` use them, and takes them down whatever happens. */
export async function withMazeRound(
  { options, seed, game, rig, warn }: MazeSetup,
  { unhurried }: { readonly unhurried: boolean },
  play: (parts: RoundParts) => Promise<RunResult<MazeResult>>,
): Promise<MazeReport> {
  const trace = options.trace === undefined ? undefined : new TraceFile(options.trace);
  const bots: (HostedMazeBot | undefined)[] = [];
  let floor: RigFloor | undefined;
  let rigReport: RigReport | undefined;
  let result: RunResult<MazeResult>;
  const stop = (): void => floor?.stop();
  const latch = (): void => floor?.emergencyStop();
  const onTurn: TurnListener = (turn, bodies) => {
    const traced = bodies.map((body, seat) => withTruth(body, floor?.truePose(seat)));
    trace?.write({ turn, bodies: traced });
    return options.onTurn?.(turn, traced);
  };

  try {
    const timeLimit = options.noTimeLimit ? Infinity : game.settings.moveTimeout;
    for (const [seat, role] of game.seats.entries()) {
      const source = options.bots?.[role];
      const log = (line: string): void => options.onBotLog?.(role, line);
      bots.push(source === undefined ? undefined : await hostMazeBot(source, { seat, timeLimit, log }));
    }
    if (rig) {
      const { pace = 'realtime', clearEmergencyStop } = options;
      const stage = { seats: game.seats, starts: game.bodies(game.start()), walls: game.walls };
      floor = await RigFloor.open(rig, stage, { pace, seed, unhurried, clearEmergencyStop, warn });
      onAbort(options.emergencyStop, latch);
      onAbort(options.signal, stop);
      await floor.ready();
    }
    result = await play({ bots, floor, onTurn: trace || options.onTurn ? onTurn : undefined });
  } finally {
    options.signal?.removeEventListener('abort', stop);
    options.emergencyStop?.removeEventListener('abort', latch);
    rigReport = await floor?.close();
    await Promise.all(bots.map((bot) => bot?.close()));
    trace?.close();
  }

  const { turns, winner, ending, gap, botFailures, wallSeconds } = result;
  const { rigSeconds = turns / TURNS_A_SECOND, robots = [] } = rigReport ?? {};
  const outcome = { winner: winner as MazeRole | null, ending, gap };
  return { game: 'maze', seed, turns, ...outcome, botFailures, rigSeconds, wallSeconds, robots };
}

function withTruth(body: Body, truth: TracedBody['true']): TracedBody {
  return truth ? { ...body, true: truth } : body;
}

function onAbort(signal: AbortSignal | undefined, listener: () => void): void {
  if (signal?.aborted) listener();
  else signal?.addEventListener('abort', listener);
}

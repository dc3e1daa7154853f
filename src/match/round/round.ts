import type { HostedBot } from '../../bots/hosted.js';
import { type BySeat, GAME_TICK, type Outcome } from '../../core/game.js';
import { rounded } from '../../core/geometry.js';
import { loadZstd } from '../../record/zstd.js';
import type { Report } from '../options.js';
import { allOf, type RunResult, type TurnListener } from '../result.js';
import { GameAdapter } from './game-adapter.js';
import { hostSeat } from './host-seat.js';
import type { Observer } from './observer.js';
import { observersOf } from './observers.js';
import type { RigReport } from './scorecard.js';
import type { Setup } from './setup.js';

export interface RoundParts<View, Move> {
  readonly bots: BySeat<HostedBot<View, Move>>;
  readonly adapter: GameAdapter | undefined;
  readonly onTurn: TurnListener | undefined;
  readonly signal: AbortSignal | undefined;
}

/** Plays a round's turns: the lockstep runner, the server's referee, the `join` client or a replay. */
type TurnRunner<View, Move, Result extends Outcome> = (
  parts: RoundParts<View, Move>,
) => Promise<RunResult<Result>>;

/**
 * Starts a round's observers, bots and robots, runs its turns, and shuts them down whatever happens. Robots that are
 * passed in as `connected` stay connected.
 */
export async function playRound<State, View, Move, Result extends Outcome>(
  setup: Setup<State, View, Move, Result>,
  runTurns: TurnRunner<View, Move, Result>,
  connected?: GameAdapter,
): Promise<Report<Result>> {
  let adapter = connected;
  const inRealTime = <T>(work: Promise<T>): Promise<T> => adapter?.session.time.inRealTime(work) ?? work;
  if (setup.options.record !== undefined) await loadZstd();
  const observers = observersOf(setup);
  const bots: (HostedBot<View, Move> | undefined)[] = [];
  let report: Report<Result> | undefined;
  let fault: unknown;
  try {
    for (const seat of setup.bots.keys()) bots.push(hostSeat(setup, seat, inRealTime));
    adapter ??= await GameAdapter.open(setup);
    const [result, onRig] = await whileArmed(adapter, async () => {
      await Promise.all(observers.map((observer) => observer.start?.(setup, adapter)));
      await adapter?.ready();
      const onTurn = turnListener(observers, adapter);
      return runTurns({ bots, adapter, onTurn, signal: setup.options.signal });
    });
    const figures = onRig ?? { rigSeconds: rounded(result.turns * GAME_TICK, 2), robots: [] };
    report = { game: setup.instance.game.name, seed: setup.seed, ...result, ...figures };
    return report;
  } catch (error) {
    fault = error;
    throw error;
  } finally {
    for (const observer of observers) observer.stopped?.();
    if (!connected) await adapter?.session.disconnect();
    await Promise.all(bots.map((bot) => bot?.close()));
    await Promise.all(observers.map(async (observer) => observer.end?.(report, fault)));
  }
}

/** Runs `work` with the robots armed, if there are any, and stops them whatever happens. */
async function whileArmed<T>(
  adapter: GameAdapter | undefined,
  work: () => Promise<T>,
): Promise<[T, RigReport?]> {
  if (!adapter) return [await work()];
  let result: T;
  let report: RigReport;
  try {
    adapter.beginRound();
    result = await work();
    // A game learns of a fault only through its moves, so one that ended by forfeit may not have seen it.
    adapter.bridge.throwIfFailed();
  } finally {
    report = await adapter.endRound();
  }
  return [result, report];
}

function turnListener(
  observers: readonly Observer[],
  adapter: GameAdapter | undefined,
): TurnListener | undefined {
  if (observers.length === 0) return undefined;
  return (turn) => {
    const bodies = turn.bodies.map((body, index) => {
      const truth = adapter?.truePose(index);
      return truth ? { ...body, true: truth } : body;
    });
    return allOf(observers.map((observer) => observer.turn?.({ ...turn, bodies })));
  };
}

import { hostBot } from '../../bots/host.js';
import type { HostedBot } from '../../bots/hosted.js';
import type { BySeat, Outcome } from '../../core/game.js';
import { allOf, type RunResult, type TurnListener } from '../../match/result.js';
import type { Report } from '../options.js';
import { RigFloor, type RigReport } from '../rig-floor.js';
import { type Observer, observersOf } from './observers.js';
import type { Setup } from './setup.js';

const TURNS_A_SECOND = 20;

export interface RoundParts<View, Move> {
  readonly bots: BySeat<HostedBot<View, Move>>;
  readonly floor: RigFloor | undefined;
  readonly onTurn: TurnListener | undefined;
  readonly signal: AbortSignal | undefined;
}

/** Whoever takes the turns: the lockstep runner, or the socket's referee. */
export interface Conductor<View, Move, Result extends Outcome> {
  /** Whether moves arrive one by one, as over a socket, and not all together. */
  readonly unhurried?: boolean;
  conduct(parts: RoundParts<View, Move>): Promise<RunResult<Result>>;
}

/** Brings up a round's observers, bots and robots, has it played, and takes them down whatever happens. */
export async function playRound<State, View, Move, Result extends Outcome>(
  setup: Setup<State, View, Move, Result>,
  conductor: Conductor<View, Move, Result>,
  watching: readonly Observer[] = [],
): Promise<Report<Result>> {
  const observers = [...observersOf(setup.options), ...watching];
  const bots: (HostedBot<View, Move> | undefined)[] = [];
  let report: Report<Result> | undefined;
  try {
    for (const seat of setup.bots.keys()) bots.push(host(setup, seat));
    const [result, onRig] = await withRobots(setup, conductor.unhurried, async (floor) => {
      await Promise.all(observers.map((observer) => observer.start?.(setup, floor)));
      await floor?.ready();
      return conductor.conduct({
        bots,
        floor,
        onTurn: telling(observers, floor),
        signal: setup.options.signal,
      });
    });
    const robots = onRig ?? { rigSeconds: result.turns / TURNS_A_SECOND, robots: [] };
    report = { game: setup.contest.game.name, seed: setup.seed, ...result, ...robots };
    return report;
  } finally {
    await Promise.all(bots.map((bot) => bot?.close()));
    await Promise.all(observers.map(async (observer) => observer.end?.(report)));
  }
}

function host<State, View, Move, Result extends Outcome>(
  { contest, bots, options }: Setup<State, View, Move, Result>,
  seat: number,
): HostedBot<View, Move> | undefined {
  const source = bots[seat];
  if (source === undefined) return undefined;
  const { seats, settings } = contest.game;
  return hostBot(source, contest.kit(seat), {
    timeLimit: options.noTimeLimit ? Infinity : settings.moveTimeout,
    log: (line) => options.onBotLog?.(seats[seat], line),
  });
}

async function withRobots<T>(
  { rig, contest, options, seed, truth, warn }: Setup,
  unhurried: boolean | undefined,
  work: (floor?: RigFloor) => Promise<T>,
): Promise<[T, RigReport?]> {
  if (rig === undefined) return [await work()];
  const { pace = 'realtime', clearEmergencyStop, starts } = options;
  const choices = { pace, seed, truth, starts, unhurried, clearEmergencyStop, warn };
  const floor = await RigFloor.open(rig, contest.stage(), choices);
  const releases = [
    onAbort(options.emergencyStop, () => floor.emergencyStop()),
    onAbort(options.signal, () => floor.stop()),
  ];
  let result: T;
  let report: RigReport;
  try {
    result = await work(floor);
  } finally {
    for (const release of releases) release();
    report = await floor.close();
  }
  return [result, report];
}

function telling(observers: readonly Observer[], floor: RigFloor | undefined): TurnListener | undefined {
  if (observers.length === 0) return undefined;
  return (turn) => {
    const bodies = turn.bodies.map((body, index) => {
      const truth = floor?.truePose(index);
      return truth ? { ...body, true: truth } : body;
    });
    return allOf(observers.map((observer) => observer.turn?.({ ...turn, bodies })));
  };
}

/** Returns the function that stops listening. */
function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (signal?.aborted) listener();
  else signal?.addEventListener('abort', listener);
  return () => signal?.removeEventListener('abort', listener);
}

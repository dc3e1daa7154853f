import { hostBot } from '../../bots/host.js';
import type { HostedBot } from '../../bots/hosted.js';
import type { BySeat, Outcome } from '../../core/game.js';
import { allOf, type RunResult, type TurnListener } from '../../match/result.js';
import type { Report } from '../options.js';
import type { RigFloor } from '../rig-floor.js';
import { type Observer, observersOf } from './observers.js';
import { RigHold } from './rig-hold.js';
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
  held?: RigHold,
): Promise<Report<Result>> {
  const robots = held ?? new RigHold();
  const observers = [...observersOf(setup.options), ...watching];
  const bots: (HostedBot<View, Move> | undefined)[] = [];
  let report: Report<Result> | undefined;
  try {
    for (const seat of setup.bots.keys()) bots.push(host(setup, seat));
    const [result, onRig] = await robots.during(setup, conductor.unhurried, async (floor) => {
      await Promise.all(observers.map((observer) => observer.start?.(setup, floor)));
      await floor?.ready();
      return conductor.conduct({
        bots,
        floor,
        onTurn: telling(observers, floor),
        signal: setup.options.signal,
      });
    });
    const figures = onRig ?? { rigSeconds: result.turns / TURNS_A_SECOND, robots: [] };
    report = { game: setup.contest.game.name, seed: setup.seed, ...result, ...figures };
    return report;
  } finally {
    if (!held) await robots.close();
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

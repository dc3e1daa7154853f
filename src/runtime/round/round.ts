import { hostBot } from '../../bots/host.js';
import type { HostedBot } from '../../bots/hosted.js';
import type { BySeat, Outcome } from '../../core/game.js';
import { GAME_TICK } from '../../core/game.js';
import { rounded } from '../../core/geometry.js';
import { allOf, type RunResult, type TurnListener } from '../../match/result.js';
import { FAULT_KINDS } from '../../rig/faults.js';
import { faultyBot } from '../faults/faulty-bot.js';
import type { Report } from '../options.js';
import type { RigFloor } from '../rig-floor.js';
import { type Observer, observersOf } from './observers.js';
import { RigHold } from './rig-hold.js';
import type { Setup } from './setup.js';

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
  held?: RigHold,
): Promise<Report<Result>> {
  const robots = held ?? new RigHold();
  const observers = observersOf(setup);
  const bots: (HostedBot<View, Move> | undefined)[] = [];
  let report: Report<Result> | undefined;
  let fault: unknown;
  try {
    for (const seat of setup.bots.keys()) bots.push(host(setup, seat, robots));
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
    const figures = onRig ?? { rigSeconds: rounded(result.turns * GAME_TICK, 2), robots: [] };
    report = { game: setup.contest.game.name, seed: setup.seed, ...result, ...figures };
    return report;
  } catch (error) {
    fault = error;
    throw error;
  } finally {
    for (const observer of observers) observer.stopped?.();
    if (!held) await robots.close();
    await Promise.all(bots.map((bot) => bot?.close()));
    await Promise.all(observers.map(async (observer) => observer.end?.(report, fault)));
  }
}

function host<State, View, Move, Result extends Outcome>(
  { contest, bots, options, rig, faults, log$, warn }: Setup<State, View, Move, Result>,
  seat: number,
  robots: RigHold,
): HostedBot<View, Move> | undefined {
  const source = bots[seat];
  const { seats, settings } = contest.game;
  const own = faults.filter(({ kind, robot }) => FAULT_KINDS[kind].on === 'bot' && robot === seats[seat]);
  if (source === undefined) {
    for (const { kind } of own)
      warn(`The fault "${kind}" does nothing: a client plays ${seats[seat]}. Add --bot ${seats[seat]}=BOT.`);
    return undefined;
  }
  const kit = contest.kit(seat);
  const hosting = {
    timeLimit: options.noTimeLimit ? Infinity : settings.moveTimeout,
    log(message: string): void {
      log$.next({ level: 'info', source: seats[seat], message });
      options.onBotLog?.(seats[seat], message);
    },
  };
  const bot = hostBot(source, kit, hosting);
  if (own.length === 0) return bot;
  const { checkMove, lateLimit } = kit;
  return faultyBot(bot, {
    ...hosting,
    checkMove,
    lateLimit,
    faults: own,
    tick: rig?.tick ?? GAME_TICK,
    meanwhile: (thinking) => robots.meanwhile(thinking),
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

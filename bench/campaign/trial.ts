import { loadRig } from '../../src/config/load.js';
import type { Rig } from '../../src/config/rig.js';
import { HardwareError } from '../../src/core/errors.js';
import { Random } from '../../src/core/random.js';
import { maze } from '../../src/match/games/maze.js';
import { play } from '../../src/match/play.js';
import type { Observer } from '../../src/match/round/observer.js';
import { Judge } from './judge.js';
import { drawScenario, TURNS } from './scenario.js';

/** On the rig's clock. The bridge gives up on a fault in 10 s, and a robot that cannot reach its place in under a minute. */
const LONGEST_RUN = 300;
const STOP_SWITCH = { pin: 6, switch: 'normally-closed' } as const;
const RIGS = { wasm: loadRig('twin'), uno: loadRig('emulated-uno'), mega: loadRig('emulated-mega') };

export type Board = keyof typeof RIGS;

export interface Outcome {
  readonly seed: number;
  readonly breaches: readonly string[];
  /** The game's own word, or `hardware fault`. */
  readonly ending: string;
  readonly longestRun: number;
  readonly drivenSteps: number;
}

/** One short game with this seed's faults. `core` replaces the WebAssembly firmware. */
export async function runTrial(seed: number, board: Board = 'wasm', core?: Uint8Array): Promise<Outcome> {
  const { robots, stopAt, ...options } = drawScenario(seed);
  const [emergencyStop, hung] = [new AbortController(), new AbortController()];
  const breaches: string[] = [];
  let judges: Judge[] = [];

  const judging: Observer = {
    start(_setup, adapter) {
      if (!adapter?.session.twin) throw new Error('The campaign needs twins');
      const { twin, clock, robots: drivers } = adapter.session;
      judges = twin.robots.map((robot) => new Judge(robot, clock));
      clock.at(LONGEST_RUN, () => hung.abort());
      if (stopAt !== undefined) clock.at(0.5 + stopAt, () => emergencyStop.abort());
      // From the moment that the host knows of any robot's emergency stop, it must hold them all.
      const latch = (): void => {
        if (!options.faults.some(({ kind }) => kind === 'second-host'))
          for (const judge of judges) judge.hostOrderedStop();
      };
      for (const { status$ } of drivers) status$.subscribe(({ phase }) => phase === 'emergency' && latch());
      emergencyStop.signal.addEventListener('abort', latch);
    },
  };

  const ending = await play(maze, {
    ...options,
    seed,
    rig: board,
    loadedRig: rigOf(RIGS[board], robots, core),
    settings: { turns: TURNS, size: 120, cells: 4, moveTimeout: 0.3 },
    bots: [reckless(seed, 'cat'), reckless(seed, 'rat')],
    observers: [judging],
    signal: hung.signal,
    emergencyStop: emergencyStop.signal,
  }).then(
    (report) => report.ending,
    (error: unknown) => {
      if (!(error instanceof HardwareError))
        breaches.push(`uncaught: ${error instanceof Error ? error.stack : error}`);
      return 'hardware fault';
    },
  );
  for (const judge of judges) judge.close();
  if (hung.signal.aborted) breaches.push(`hang: not over after ${LONGEST_RUN} s on the rig's clock`);
  return {
    seed,
    ending,
    breaches: [
      ...breaches,
      ...judges.flatMap((judge) => [...judge.breaches].map(([promise, what]) => `${promise}: ${what}`)),
    ],
    longestRun: Math.max(0, ...judges.map((judge) => judge.longestRun)),
    drivenSteps: judges.reduce((total, judge) => total + judge.drivenSteps, 0),
  };
}

function rigOf(rig: Rig, count: number, core: Uint8Array | undefined): Rig {
  const robots = rig.robots.slice(0, count).map(({ twin, nominal, model, ...entry }) => {
    const board = model.board && { ...model.board, emergencyStop: STOP_SWITCH };
    return {
      ...entry,
      twin: twin && { ...twin, core },
      nominal: { ...nominal, board },
      model: { ...model, board },
    };
  });
  return { ...rig, robots };
}

/** Holds random motor values for a few moves at a time, walls or no walls. */
function reckless(seed: number, seat: string) {
  const random = new Random(seed, seat);
  let move = { left_motor: 10, right_motor: 10 };
  return {
    act() {
      if (random.next() < 0.15)
        move = { left_motor: random.between(-10, 20), right_motor: random.between(-10, 20) };
      return move;
    },
  };
}

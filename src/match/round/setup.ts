import { Subject } from 'rxjs';
import { checkOutputsSpareBots } from '../../bots/sources.js';
import type { PoseAuthority } from '../../bridge/couplings/coupling.js';
import { loadRig } from '../../config/load.js';
import { withRandomisedTwins } from '../../config/randomised-twins.js';
import { filesOf, type Rig } from '../../config/rig.js';
import { withoutEffects } from '../../config/without-effects.js';
import { InputError } from '../../core/errors.js';
import type { BySeat, Outcome } from '../../core/game.js';
import { suggest } from '../../core/suggest.js';
import { checkOutputs } from '../../files/outputs.js';
import { filesOfArena } from '../../maps/files.js';
import { checkPlugins } from '../../plugins/plugin.js';
import type { LogLine } from '../../record/format.js';
import type { PlannedFault } from '../../session/faults/plan.js';
import { planFaults } from '../../session/faults/plan.js';
import { inRoom } from '../../session/room-layout.js';
import type { GameDefinition, GameInstance } from '../games/definition.js';
import type { BotSource, PlayOptions, RoundOptions } from '../options.js';
import { entriesOf, lineUp } from './line-up.js';
import { checkMirrored, reseated } from './mirror-flag.js';

const PACES = ['realtime', 'stepped'];
const TRUTHS = ['robot', 'sim'];

/** The options, read and checked, before any port is opened or any bot is started. */
export interface Setup<State = unknown, View = unknown, Move = unknown, Result extends Outcome = Outcome> {
  readonly options: Omit<PlayOptions, 'bots' | 'settings'> & RoundOptions;
  readonly seed: number;
  readonly instance: GameInstance<State, View, Move, Result>;
  readonly bots: BySeat<BotSource<View, Move>>;
  readonly rig?: Rig;
  /** With no rig it is `sim`. */
  readonly truth: PoseAuthority;
  readonly faults: readonly PlannedFault[];
  /** Warnings, faults and what the bots print. */
  readonly log$: Subject<LogLine>;
  /** Each shape that a bot draws, unchecked. */
  readonly drawn$: Subject<{ readonly seat: number; readonly shape: unknown }>;
  readonly warn: (message: string) => void;
}

/** Validates the options, and sets up the game, the rig and the line-up. A seat that is given no bot is left empty. */
export function setUp<State, View, Move, Result extends Outcome>(
  definition: GameDefinition<State, View, Move, Result>,
  options: PlayOptions<View, Move, object> & RoundOptions,
): Setup<State, View, Move, Result> {
  const { seed = 1, pace = 'realtime', calibration, arena, recordedArena } = options;
  const plugins = checkPlugins(options.plugins);
  const log$: Setup['log$'] = new Subject();
  const warn = (message: string): void => {
    log$.next({ level: 'warning', source: 'twinrig', message });
    options.onWarning?.(message);
  };
  if (!Number.isSafeInteger(seed)) throw new InputError(`The seed cannot be ${seed}. Use a whole number.`);
  if (!PACES.includes(pace)) throw new InputError(`There is no pace "${pace}". ${suggest(pace, PACES)}`);
  if (options.rig === undefined && ((calibration ?? options.room) !== undefined || options.starts?.length)) {
    const what =
      calibration !== undefined ? 'A calibration' : options.starts?.length ? 'A start pose' : 'A room';
    throw new InputError(`${what} belongs to robots, and there are none. Name a rig as well.`);
  }
  if (arena !== undefined && !definition.takesArena) {
    throw new InputError(`The ${definition.name} game has a field of its own. Leave out the arena.`);
  }
  const truth = chooseTruth(definition, options);

  const loaded =
    options.loadedRig ??
    (options.rig === undefined ? undefined : loadRig(options.rig, { calibration, plugins }));
  const randomised = options.twins === undefined ? loaded : withRandomisedTwins(loaded);
  const rig = reseated(
    withoutEffects(randomised && inRoom(randomised, options.room), options.without),
    options.mirror,
  );
  const entries = entriesOf(options.bots);
  // A replay uses the recording's settings, and not those of the rig that replays it.
  const settings = { ...(!recordedArena && rig?.settings?.[definition.name]), ...options.settings };
  const choices = { seed, settings, botCount: entries.length, arena, recordedArena, rig, warn };
  const instance = definition.setUp(choices);
  if (options.mirror?.length) checkMirrored(options.mirror, instance.stage().seats);
  const bots = lineUp(entries, instance.game.seats, instance.teams);
  const faults = planFaults(options, rig, instance.game.seats);
  if (!options.generatedFileNames) {
    const outputs = [options.record, options.trace];
    checkOutputs(outputs, () => inputsOf({ options, rig }));
    checkOutputsSpareBots(outputs, bots);
  }
  const setup: Setup<State, View, Move, Result> = {
    options,
    seed,
    instance,
    bots,
    rig,
    truth,
    faults,
    log$,
    drawn$: new Subject(),
    warn,
  };
  return options.withoutRobots ? { ...setup, rig: undefined, truth: 'sim', faults: [] } : setup;
}

/** The files that a round reads, besides its bots. */
export function inputsOf({ options, rig }: Pick<Setup, 'options' | 'rig'>): (string | undefined)[] {
  return [...filesOfArena(options.arena), ...(rig ? filesOf(rig) : []), options.faultFile];
}

function chooseTruth(
  { name, truths }: Pick<GameDefinition, 'name' | 'truths'>,
  { rig, truth }: Pick<PlayOptions, 'rig' | 'truth'>,
): PoseAuthority {
  if (truth === undefined) return rig === undefined ? 'sim' : truths[0];
  if (!TRUTHS.includes(truth))
    throw new InputError(`There is no truth "${truth}". ${suggest(truth, TRUTHS)}`);
  if (!truths.includes(truth)) {
    throw new InputError(`Robots can only mirror the ${name} game. Leave out --truth ${truth}.`);
  }
  if (truth === 'robot' && rig === undefined) {
    throw new InputError('--truth robot needs robots. Add --rig with a bundled rig or your own rig file.');
  }
  return truth;
}

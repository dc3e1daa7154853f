import type { BotKit } from '../../bots/host.js';
import type { PoseAuthority } from '../../bridge/couplings/coupling.js';
import type { Rig } from '../../config/rig.js';
import type { Game, Outcome, Sensed } from '../../core/game.js';
import type { Seconds } from '../../core/units.js';
import type { GamePlugin } from '../../plugins/plugin.js';
import type { RecordedArena, Sketch, Untimed } from '../../record/format.js';
import type { AbsencePolicy } from '../run.js';
import type { Stage } from './stage.js';

/** All that the runtime and the commands know of a game. */
export interface GameDefinition<
  State = unknown,
  View = unknown,
  Move = unknown,
  Result extends Outcome = Outcome,
> extends GamePlugin {
  /** The values of `--truth` that it supports on a rig. The first is the default. */
  readonly truths: readonly PoseAuthority[];
  readonly takesArena?: boolean;
  /** The settings that only shape its arena, and so do nothing to one that was recorded. */
  readonly arenaSettings?: readonly string[];
  /** Checks the user's choices, and throws an InputError if they cannot be played. */
  setUp(choices: Choices): GameInstance<State, View, Move, Result>;
  /** Sentences for the user: who won a game that was not interrupted, and then any details. */
  describe(result: Outcome & Partial<Omit<Result, keyof Outcome>>): string[];
}

/** The default `describe`, also used for a recorded game whose plug-in is not loaded. */
export function describeOutcome({ winner, ending }: Outcome): string[] {
  return [winner === null ? `Nobody won (${ending}).` : `${winner} won (${ending}).`];
}

export interface Choices {
  readonly seed: number;
  /** Typed values, or the texts of `--set`. */
  readonly settings: Readonly<Record<string, unknown>>;
  readonly botCount: number;
  readonly arena?: string;
  /** A recording's arena, which overrides `arena` and the rig's. */
  readonly recordedArena?: RecordedArena;
  readonly rig?: Rig;
  readonly warn: (message: string) => void;
}

/** A game with its settings chosen. */
export interface GameInstance<
  State = unknown,
  View = unknown,
  Move = unknown,
  Result extends Outcome = Outcome,
> extends AbsencePolicy<State, Move> {
  /** `settings` is complete and plain data: with the seed and the arena, it sets up the same game again. */
  readonly game: Game<State, View, Move, Result> & { readonly settings: { readonly moveTimeout: Seconds } };
  /** Seats that one `--bot` can fill together, by the name of their team. */
  readonly teams?: Readonly<Record<string, readonly string[]>>;
  /** For each seat, the bundled bot that plays if the user names none. */
  readonly defaultBots: readonly string[];
  kit(seat: number): BotKit<View, Move>;
  /** Checks a move that is read from a recording, and throws to refuse it. The default is the kit's `checkMove`. */
  checkRecordedMove?(move: unknown): Move;
  /** The walls, starts and bodies that robots need. */
  stage(): Stage;
  /**
   * The flags that shrink the stage to at most `share` of its size, for an error message. It is undefined if no such
   * game can be played.
   */
  smaller?(share: number): string | undefined;
  /** How to draw a state. */
  sketch(state: State): Sketch;
  /** A seat's range scan, for recordings. Only games that give bots rays have it. */
  rays?(
    state: State,
    seat: number,
    sensed?: Sensed,
  ): Pick<Untimed<'rays'>, 'pose' | 'angleStep' | 'ranges' | 'hits'>;
}

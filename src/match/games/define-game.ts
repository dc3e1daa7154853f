import { z } from 'zod';
import { jsonKit } from '../../bots/json-kit.js';
import { InputError, messageOf } from '../../core/errors.js';
import type { Face } from '../../core/face.js';
import type { Field, Outcome } from '../../core/game.js';
import { Random } from '../../core/random.js';
import { Walls } from '../../core/walls.js';
import { quote } from '../../files/user-file.js';
import { type Setting, settingsLike } from '../../games/settings.js';
import { aFunction, checkShape, pluginName } from '../../plugins/plugin.js';
import { describeOutcome, type GameDefinition } from './definition.js';
import { fenceAround } from './fence.js';
import { type CountedState, guardedRules, type Rules } from './guarded-rules.js';

interface RulesContext<Settings> {
  readonly settings: Settings;
  /** Seeded, from 0 up to 1. Call it only in `start` and `step`, or a replay will differ. */
  random(): number;
}

export interface GameSpec<State, View, Move, Settings> {
  readonly name: string;
  readonly seats: readonly string[];
  /** The floor, which has a wall round it. */
  readonly field: Field;
  /** Further walls, which robots keep clear of. */
  readonly walls?: readonly Face[];
  /** The radius with which bodies are drawn. The default is 5. */
  readonly radius?: number;
  /** False where `motion` gives pushes, whichever way a body faces. */
  readonly headed?: boolean;
  /** The settings that `--set` may change, with their defaults. Every game also has `turns` and `moveTimeout`. */
  readonly settings?: Settings;
  rules(context: RulesContext<Settings>): Rules<State, View, Move>;
  /**
   * Converts a bot's answer to a move, which must be plain JSON data. If it throws, the bot forfeits. It must also
   * accept the moves that it returns, since a replay checks them again.
   */
  checkMove(answer: unknown): Move;
  /** The bundled bots, by the names that `--bot` takes. The first fills any seat that is given no bot. */
  readonly bots: Readonly<Record<string, (view: View) => Move>>;
}

const DEFAULT_RADIUS = 5;

const SEATS = 'a list of 1 to 64 different names, each a letter and then letters, digits or "_"';
const BOTS = 'an object with at least one function (view) => move, under a name in lower case';
const size = z.number('a number above zero').positive('a number above zero');
const place = z.number('a number');
const SPEC = z.object(
  {
    name: pluginName,
    seats: z
      .array(z.string(SEATS).regex(/^[a-z]\w{0,31}$/i, SEATS), SEATS)
      .refine(
        (seats) =>
          seats.length > 0 &&
          seats.length <= 64 &&
          new Set(seats.map((seat) => seat.toLowerCase())).size === seats.length,
        SEATS,
      ),
    field: z.object({ width: size, height: size }, 'such as { width: 200, height: 100 }'),
    walls: z.array(z.object({ ax: place, ay: place, bx: place, by: place }), 'a list').optional(),
    radius: size.optional(),
    settings: z
      .record(
        z.string(),
        z.union([z.number(), z.string(), z.boolean()], 'a number, text, true or false'),
        'an object',
      )
      .optional(),
    rules: aFunction,
    checkMove: aFunction,
    bots: z.record(pluginName, aFunction, BOTS).refine((bots) => Object.keys(bots).length > 0, BOTS),
  },
  'an object',
);

/**
 * Defines a game from its rules. twinrig adds hosting for every kind of bot, robots, recordings, the console and
 * tournaments.
 */
export function defineGame<State, View extends object, Move, Settings extends Record<string, Setting>>(
  spec: GameSpec<State, View, Move, Settings>,
): GameDefinition<CountedState<State>, View, Move, Outcome> {
  checkShape(`The game ${quote(String(spec?.name))}`, SPEC, spec);
  const { name, seats, field, walls: inner = [], radius = DEFAULT_RADIUS, headed, bots } = spec;
  const kit = jsonKit(bots, spec.checkMove);
  const walls = new Walls([...fenceAround(field, 0).faces, ...inner]);

  /**
   * A recorded move has been through `checkMove` already. This pass only validates it, or a change of units would be
   * made twice.
   */
  function checkRecordedMove(move: unknown): Move {
    try {
      kit.checkMove(move);
    } catch (error) {
      throw new InputError(
        `The game "${name}" refuses a move that it recorded: a bot ${messageOf(error)}. ` +
          'Its checkMove must accept the moves that it returns, once they are saved as JSON. Fix that, or use the plug-in that made this recording.',
      );
    }
    return move as Move;
  }

  return {
    kind: 'game',
    name,
    truths: ['sim', 'robot'],
    describe: describeOutcome,

    setUp({ seed, settings: changes }) {
      const settings = settingsLike(name, spec.settings ?? ({} as Settings), changes);
      let random = new Random(seed, name);
      const rules = guardedRules(name, seats, settings.turns, () =>
        spec.rules({ settings, random: () => random.next() }),
      );
      const start = (): CountedState<State> => {
        random = new Random(seed, name);
        return rules.start();
      };
      const starts = rules.bodies(start());
      const outside = starts.find(({ x, y }) => x <= 0 || y <= 0 || x >= field.width || y >= field.height);
      if (outside)
        throw new InputError(
          `The game "${name}" starts ${quote(outside.id)} outside its field, which has a corner at 0, 0. Move it, or widen the field.`,
        );
      return {
        game: { ...rules, name, seats, settings, start },
        defaultBots: seats.map(() => Object.keys(bots)[0]),
        kit: () => kit,
        checkRecordedMove,
        stage: () => ({ seats: starts.map(({ id }) => id), starts, walls, headed }),
        sketch: (state) => ({
          caption: name,
          looks: rules
            .bodies(state)
            .map((_, team) =>
              team < seats.length ? { shape: 'player', team, radius } : { shape: 'ball', radius },
            ),
        }),
      };
    },
  };
}

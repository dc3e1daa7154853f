import { z } from 'zod';
import { InputError } from '../../core/errors.js';
import type { Game, Outcome } from '../../core/game.js';
import { aFunction, checkShape, describeThrow } from '../../plugins/plugin.js';

/** Pure functions of the state. Lengths are in game units. */
export type Rules<State, View, Move> = Omit<Game<State, View, Move>, 'name' | 'seats'>;

/** A game's own state, and how many turns led to it. */
export interface CountedState<State> {
  readonly turn: number;
  readonly state: State;
}

const TIME_UP: Outcome = { winner: null, ending: 'time' };

const rule = aFunction;
const number = z.number('a finite number');
const RULES = z.object(
  { start: rule, view: rule, step: rule, result: rule, bodies: rule, motion: rule },
  'an object of functions',
);
const BODY = z.object({ id: z.string('text'), x: number, y: number, heading: number }, 'an object');
const MOTION = z.union(
  [
    z.object({ forward: number, turn: number }),
    z.object({ push: z.object({ x: number, y: number }), drag: number }),
  ],
  '{ forward, turn } or { push, drag }, in finite numbers',
);

/**
 * Wraps a plug-in's rules. It limits the turns, and turns an exception or a malformed result into an InputError that
 * names the rule.
 */
export function guardedRules<State, View, Move>(
  game: string,
  seats: readonly string[],
  turns: number,
  make: () => Rules<State, View, Move>,
): Rules<CountedState<State>, View, Move> {
  function call<T>(name: string, work: () => T, shape?: z.ZodType): T {
    let value: T;
    try {
      value = work();
    } catch (error) {
      throw new InputError(
        `The game "${game}" threw in ${name}: ${describeThrow(error)}. Fix that, and run again.`,
      );
    }
    if (shape) checkShape(`What the game "${game}" returned from ${name}`, shape, value);
    return value;
  }

  const every = 'a list with a body for each seat';
  const bodies = z.array(BODY, every).min(seats.length, every);
  const outcome = z
    .object(
      { winner: z.enum(seats, 'a seat or null').nullable(), ending: z.string('a short word') },
      '{ winner, ending }, or undefined while the game goes on',
    )
    .optional();
  const rules = call('rules', make, RULES);
  return {
    start: () => ({ turn: 0, state: call('start', () => rules.start()) }),
    view: ({ state }, seat, sensed) => call('view', () => rules.view(state, seat, sensed)),
    step: ({ turn, state }, moves, measured) => ({
      // The step that puts bodies where their robots stand has no moves, and is no turn.
      turn: moves.length > 0 ? turn + 1 : turn,
      state: call('step', () => rules.step(state, moves, measured)),
    }),
    result: ({ turn, state }) =>
      call('result', () => rules.result(state), outcome) ?? (turn >= turns ? TIME_UP : undefined),
    bodies: ({ state }) => call('bodies', () => rules.bodies(state), bodies),
    motion: ({ state }, seat, move) => call('motion', () => rules.motion(state, seat, move), MOTION),
  };
}

import { inspect } from 'node:util';
import { messageOf } from '../core/errors.js';
import { parseJson } from '../files/json.js';
import { excerpt } from './excerpt.js';
import type { BotKit } from './host.js';
import { ProgramHost } from './host-program.js';

/** The bots of a game whose programs read a view and write a move, each as a line of JSON. */
export function jsonKit<View, Move>(
  bots: Readonly<Record<string, (view: View) => Move>>,
  toMove: (answer: unknown) => Move,
): BotKit<View, Move> {
  function checkMove(answer: unknown): Move {
    try {
      const move = toMove(answer);
      if (move === undefined || move === null) throw new Error('this is not a move');
      return move;
    } catch (error) {
      throw new Error(`returned ${excerpt(inspect(answer))}: ${excerpt(messageOf(error))}`);
    }
  }
  const read = (line: string): Move => checkMove(parse(line));
  return {
    bundled: Object.fromEntries(Object.entries(bots).map(([name, act]) => [name, () => ({ act })])),
    checkMove,
    hostProgram: (command, options) => new ProgramHost(command, { write: JSON.stringify, read }, options),
  };
}

function parse(line: string): unknown {
  const answer = parseJson(line);
  if (answer === undefined) throw new Error(`wrote "${excerpt(line)}", which is not JSON`);
  return answer;
}

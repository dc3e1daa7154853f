import { inspect } from 'node:util';
import type { Outcome } from '../../core/game.js';
import { parseJson } from '../../files/json.js';
import type { MazeMove, MazeRole } from '../../games/maze/view.js';
import { excerpt } from '../excerpt.js';

// The contest's messages, the same on a socket and on a program's stdin and stdout.

export const GAME_STARTED = JSON.stringify({ title: 'game_started' });
export const WAIT_FOR_MOVE = message('wait_for_move', 'Wait for opponent');
export const HARDWARE_FAULT = message('game_ended', 'A hardware fault stopped the round. Nobody won.');
export const SERVER_FAULT = message('game_ended', 'An error in the server stopped the round. Nobody won.');
const WRONG_VELOCITY_TYPE = message('wrong_velocity_type', 'Velocity values must be float or integers');
const EXAMPLE = '{"title": "move", "left_motor": 10, "right_motor": 10}';

/** A player's message, parsed: a move, or the error reply to send back. */
type ParsedMessage = { readonly move: MazeMove } | { readonly reply: string };
type Fields = Readonly<Record<string, unknown>>;

export function opponentOf(seat: number): MazeRole {
  return seat === 0 ? 'rat' : 'cat';
}

export function gameEnded({ winner, ending }: Outcome): string {
  const [won, lost] = winner === 'cat' ? ['Cat', 'Rat'] : ['Rat', 'Cat'];
  const causes: Record<string, string> = {
    catch: 'The rat is caught.',
    time: 'Time is up.',
    forfeit: `${lost} stopped playing.`,
    void: 'Both players stopped playing.',
    interrupted: 'The round was interrupted.',
  };
  const cause = causes[ending] ?? 'The round is over.';
  return message('game_ended', `${cause} ${winner === null ? 'Nobody won.' : `${won} won!`}`);
}

export function readMessage(text: string): ParsedMessage {
  const parsed = parseLenientJson(text);
  if (parsed === undefined) return badMessage('The message is not valid JSON');
  if (!isObject(parsed)) return badMessage('The message is not a JSON object');
  if (parsed.title !== 'move') return badMessage('The title of the message is not "move"');
  const move = moveOf(parsed);
  return move === undefined ? { reply: WRONG_VELOCITY_TYPE } : { move };
}

/** Validates the answer of a module or an object bot, which needs no `title`. */
export function checkMove(answer: unknown): MazeMove {
  const move = isObject(answer) ? moveOf(answer) : undefined;
  if (move !== undefined) return move;
  throw new Error(
    `returned ${excerpt(inspect(answer))}, not { left_motor, right_motor } with finite numbers`,
  );
}

/** Takes both spellings: the rules say `left_motor` in their text and `left_velocity` in their example. */
function moveOf(fields: Fields): MazeMove | undefined {
  const left = fields.left_motor === undefined ? fields.left_velocity : fields.left_motor;
  const right = fields.right_motor === undefined ? fields.right_velocity : fields.right_motor;
  return isFiniteNumber(left) && isFiniteNumber(right) ? { left_motor: left, right_motor: right } : undefined;
}

/** Also takes the bare NaN and Infinity that Python writes, as null, so that the reply blames the value and not the JSON. */
export function parseLenientJson(text: string): unknown {
  const parsed = parseJson(text);
  return parsed === undefined ? parseJson(text.trim().replace(/-?Infinity|NaN/g, 'null')) : parsed;
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isFiniteNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

function badMessage(cause: string): ParsedMessage {
  return { reply: message('bad_message', `${cause}. A move looks like ${EXAMPLE}`) };
}

function message(title: string, content: string): string {
  return JSON.stringify({ title, content });
}

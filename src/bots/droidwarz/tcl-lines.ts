import { z } from 'zod';
import { suggest } from '../../core/suggest.js';
import { commandOf, type DroidWarzCommand, invalid } from '../../games/droidwarz/commands.js';
import type { Asset, Contact, DroidWarzView } from '../../games/droidwarz/state.js';
import { DECIMAL } from '../decimal.js';
import { excerpt } from '../excerpt.js';

const USAGE: Readonly<Record<string, { readonly words: readonly number[]; readonly text: string }>> = {
  launch: { words: [1, 2], text: 'launch ID {thrust T heading H weapon W}' },
  maneuver: { words: [1, 2], text: 'maneuver ?ID? {thrust T heading H}' },
  fire: { words: [2], text: 'fire SHOOTER TARGET' },
  bomb_release: { words: [1, 2], text: 'bomb_release ID ?FUSE_STEPS?' },
  bomb_detonate: { words: [1], text: 'bomb_detonate BOMB' },
  dock: { words: [1], text: 'dock ID' },
  resign: { words: [0], text: 'resign' },
};
const answerSchema = z.union([z.array(z.array(z.string())), z.object({ error: z.string() })]);

/**
 * The Tcl list `team assets sitrep`. It needs no quoting, since every word is a name or a number that the engine made.
 */
export function viewAsTcl({ team, assets, sitrep }: DroidWarzView): string {
  const dict = <Entry>(entries: Readonly<Record<string, Entry>>, words: (entry: Entry) => string): string =>
    Object.entries(entries)
      .map(([id, entry]) => `${id} {${words(entry)}}`)
      .join(' ');
  return `${team} {${dict(assets, assetWords)}} {${dict(sitrep, contactWords)}}`;
}

/** Reads the line that tcl/host.tcl answers with. Throws if the script failed. */
export function commandsFromTcl(line: string): DroidWarzCommand[] {
  const answer = answerSchema.parse(JSON.parse(line));
  if ('error' in answer) throw new Error(`failed in Tcl: ${excerpt(answer.error)}`);
  return answer.filter((words) => words.length > 0).map(commandFrom);
}

function commandFrom([command, ...words]: readonly string[]): DroidWarzCommand {
  const written = [command, ...words.map((word) => (/\s|^$/.test(word) ? `{${word}}` : word))].join(' ');
  // A script that returns one command without wrapping it in a list seems to give several one-word commands.
  const hint = words.length === 0 ? 'Return a list of lists. ' : '';
  if (!Object.hasOwn(USAGE, command)) {
    return invalid(written, `there is no such command. ${hint}${suggest(command, Object.keys(USAGE))}`);
  }
  const { words: counts, text } = USAGE[command];
  if (!counts.includes(words.length)) return invalid(written, `${hint}Write ${text}`);
  if (written.includes('$'))
    return invalid(written, 'Tcl does not substitute a $ inside braces. Build the command with [list ...]');
  return commandOf({ ...fieldsOf(command, words), command }, () => written);
}

function fieldsOf(command: string, words: readonly string[]): object {
  const [first, second] = words;
  if (command === 'launch') return { ...dictOf(second), id: first };
  if (command === 'maneuver') return second === undefined ? dictOf(first) : { ...dictOf(second), id: first };
  if (command === 'fire') return { shooter: first, target: second };
  return { ...(first !== undefined && { id: first }), ...(second !== undefined && { fuse: typed(second) }) };
}

function dictOf(text = ''): object {
  const words = text
    .split(/\s+/)
    .filter((word) => word !== '')
    .map((word) => word.replace(/^[{"](.*)[}"]$/, '$1'));
  return Object.fromEntries(
    words.flatMap((key, at) => (at % 2 === 0 ? [[key, typed(words[at + 1] ?? '')]] : [])),
  );
}

function typed(word: string): number | string {
  return DECIMAL.test(word.trim()) ? Number(word) : word;
}

function contactWords({ class: kind, team, position, velocity }: Contact): string {
  return `class ${kind} team ${team} position {${real(position.x)} ${real(position.y)}} velocity {${real(velocity.x)} ${real(velocity.y)}}`;
}

function assetWords(asset: Asset): string {
  const { heading, thrust, hitpoints, weapon, docked } = asset;
  return `${contactWords(asset)} heading ${real(heading)} thrust ${real(thrust)} hitpoints ${hitpoints} weapon ${weapon} docked ${Number(docked)}`;
}

/** Always writes a decimal point, or Tcl would use integer division on the value. */
function real(value: number): string {
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}

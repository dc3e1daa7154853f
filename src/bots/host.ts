import { resolve } from 'node:path';
import { InputError } from '../core/errors.js';
import type { Bot } from '../core/game.js';
import { suggest } from '../core/suggest.js';
import { isFile } from '../files/outputs.js';
import { ModuleHost, type Packing } from './host-module.js';
import { ObjectHost } from './host-object.js';
import type { HostedBot, HostOptions, MoveCheck } from './hosted.js';

export const PROGRAM_PREFIX = 'exec:';
export const MODULE_EXTENSION = /\.[cm]?[jt]s$/i;

/** All that a game has to supply for its bots to be hosted. */
export interface BotKit<View, Move> {
  /** The bundled bots by name. Each function makes a bot for one game, or returns the path of a script. */
  readonly bundled: Readonly<Record<string, () => Bot<View, Move> | string>>;
  /** How many late moves in a row end a bot. The default is 1. */
  readonly lateLimit?: number;
  /** Validates the answers of module and object bots. */
  readonly checkMove: MoveCheck<Move>;
  readonly packing?: Packing<View>;
  hostProgram(command: string, options: HostOptions): HostedBot<View, Move>;
  /** Present in a game that takes Tcl scripts. */
  hostTcl?(path: string, options: HostOptions): HostedBot<View, Move>;
}

/** Starts a bot from a bundled name, a file's path, `exec:COMMAND` or an object. The caller must close it. */
export function hostBot<View, Move>(
  source: string | Bot<View, Move>,
  kit: BotKit<View, Move>,
  given: HostOptions,
): HostedBot<View, Move> {
  return launcherOf(source, kit)({ ...given, lateLimit: kit.lateLimit });
}

/** Throws if `hostBot` would not find this bot. It starts nothing. */
export function checkBot<View, Move>(source: string, kit: BotKit<View, Move>): void {
  launcherOf(source, kit);
}

function launcherOf<View, Move>(
  source: string | Bot<View, Move>,
  kit: BotKit<View, Move>,
): (options: HostOptions) => HostedBot<View, Move> {
  const { checkMove, packing, hostProgram, hostTcl, bundled } = kit;
  if (typeof source !== 'string')
    return (options) => new ObjectHost(checkedObject(source), checkMove, options);
  if (source.startsWith(PROGRAM_PREFIX)) {
    const command = commandOf(source);
    return (options) => hostProgram(command, options);
  }
  if (MODULE_EXTENSION.test(source)) {
    const path = existingFile(source);
    return (options) => new ModuleHost(path, checkMove, options, packing);
  }
  if (hostTcl && /\.tcl$/i.test(source)) {
    const path = existingFile(source);
    return (options) => hostTcl(path, options);
  }
  const name = source.toLowerCase();
  if (Object.hasOwn(bundled, name)) return launcherOf(bundled[name](), kit);
  throw unknownBot(source, Object.keys(bundled));
}

function checkedObject<View, Move>(bot: Bot<View, Move>): Bot<View, Move> {
  if (typeof bot?.act === 'function') return bot;
  throw new InputError('A bot given as an object needs an act method, as in { act: (view) => move }.');
}

function commandOf(source: string): string {
  const command = source.slice(PROGRAM_PREFIX.length).trim();
  if (command !== '') return command;
  throw new InputError('The bot "exec:" has no command. Quote it as one word, as in "exec:python3 bot.py".');
}

function existingFile(source: string): string {
  const path = resolve(source);
  if (isFile(path)) return path;
  throw new InputError(
    `Cannot find the bot ${JSON.stringify(source)}: there is no file ${JSON.stringify(path)}. Check the path.`,
  );
}

function unknownBot(source: string, bundled: readonly string[]): InputError {
  const quoted = JSON.stringify(source);
  if (!/[./\\ ]/.test(source)) {
    return new InputError(`There is no bundled bot called ${quoted}. ${suggest(source, bundled)}`);
  }
  const command = source.replace(/^\S+\.py$/i, 'python3 $&').replace(/^\S+\.tcl$/i, 'tclsh $&');
  return new InputError(
    `The bot ${quoted} is not a .ts, .js or .mjs module. ` +
      `To run it as a program, write ${JSON.stringify(PROGRAM_PREFIX + command)}.`,
  );
}

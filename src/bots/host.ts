import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../core/errors.js';
import type { Bot } from '../core/game.js';
import { suggest } from '../core/suggest.js';
import { ModuleHost, type ModuleProtocol } from './host-module.js';
import { ObjectHost } from './host-object.js';
import { type LineProtocol, ProgramHost } from './host-program.js';
import type { HostedBot, HostOptions } from './hosted.js';

const PROGRAM_PREFIX = 'exec:';
const MODULE_ENDING = /\.[cm]?[jt]s$/i;

/** All that a game has to supply for its bots to be hosted. */
export interface BotKit<View, Move> {
  readonly bundled: Readonly<Record<string, () => Bot<View, Move>>>;
  readonly module: ModuleProtocol<View, Move>;
  readonly program: LineProtocol<View, Move>;
}

/** Starts a bot from a bundled name, a module's path, `exec:COMMAND` or an object. */
export function hostBot<View, Move>(
  source: string | Bot<View, Move>,
  kit: BotKit<View, Move>,
  options: HostOptions,
): HostedBot<View, Move> {
  if (typeof source !== 'string') return new ObjectHost(checkedObject(source), kit.module.checkMove, options);
  if (source.startsWith(PROGRAM_PREFIX)) return new ProgramHost(commandOf(source), kit.program, options);
  if (MODULE_ENDING.test(source)) return new ModuleHost(existingFile(source), kit.module, options);
  const name = source.toLowerCase();
  if (Object.hasOwn(kit.bundled, name)) return hostBot(kit.bundled[name](), kit, options);
  throw unknownBot(source, Object.keys(kit.bundled));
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

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function unknownBot(source: string, bundled: readonly string[]): InputError {
  const quoted = JSON.stringify(source);
  if (!/[./\\ ]/.test(source)) {
    return new InputError(`There is no bundled bot called ${quoted}. ${suggest(source, bundled)}`);
  }
  const command = /^\S+\.py$/i.test(source) ? `python3 ${source}` : source;
  return new InputError(
    `The bot ${quoted} is not a .ts, .js or .mjs module. ` +
      `To run it as a program, write ${JSON.stringify(PROGRAM_PREFIX + command)}.`,
  );
}

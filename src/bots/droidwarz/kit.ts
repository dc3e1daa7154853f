import { inspect } from 'node:util';
import { parseJson } from '../../files/json.js';
import { commandOf, type DroidWarzMove, MAX_COMMANDS } from '../../games/droidwarz/commands.js';
import type { DroidWarzView } from '../../games/droidwarz/state.js';
import { excerpt } from '../excerpt.js';
import type { BotKit } from '../host.js';
import { ProgramHost } from '../host-program.js';
import { bundledTcl, hostTcl } from '../host-tcl.js';
import { Swarm } from './swarm.js';
import { commandsFromTcl, viewAsTcl } from './tcl-lines.js';

const DOCTRINES = ['swarm', 'bomber', 'ambush'];

/** `seed` is for a script's random numbers. */
export function droidWarzKit(seed: number): BotKit<DroidWarzView, DroidWarzMove> {
  const tcl = { write: viewAsTcl, read: (line: string) => checkMove(commandsFromTcl(line)) };
  return {
    bundled: {
      ...Object.fromEntries(DOCTRINES.map((name) => [name, () => bundledTcl(name)])),
      'swarm-ts': () => new Swarm(),
      still: () => ({ act: () => [] }),
    },
    checkMove,
    hostProgram: (command, options) =>
      new ProgramHost(command, { write: JSON.stringify, read: readJson }, options),
    hostTcl(path, options) {
      const helpers = DOCTRINES.map(bundledTcl).includes(path) ? [bundledTcl('flight')] : [];
      return hostTcl([...helpers, path], seed, tcl, options);
    },
  };
}

function checkMove(answer: unknown): DroidWarzMove {
  if (!Array.isArray(answer)) throw new Error(`returned ${excerpt(inspect(answer))}, not a list of commands`);
  if (answer.length > MAX_COMMANDS)
    throw new Error(`gave ${answer.length} commands in one step, and the limit is ${MAX_COMMANDS}`);
  return Array.from(answer, (given) =>
    commandOf(given, () => inspect(given, { breakLength: Infinity, depth: 1 })),
  );
}

function readJson(line: string): DroidWarzMove {
  const answer = parseJson(line.trim());
  if (answer === undefined) throw new Error(`wrote "${excerpt(line)}", not a JSON array of commands`);
  return checkMove(answer);
}

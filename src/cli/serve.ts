import type { Command } from 'commander';
import { InputError } from '../core/errors.js';
import type { Invitation } from '../runtime/serve-maze.js';
import { pairs, repeated, wholeNumber } from './arguments.js';
import { addGameFlags, type GameFlags, playOptionsOf } from './game-flags.js';
import { printReport, table } from './report.js';

const EXAMPLES = `
Examples:
  twinrig serve --bot rat=still
  twinrig serve --rig twin --port 0 --password cat=secret --json`;

interface ServeFlags extends GameFlags {
  readonly host: string;
  readonly port: number;
  readonly password?: Record<string, string>;
  readonly rounds?: number;
}

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('serve cat and rat to websocket clients, as the ITURO contest does')
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--port <n>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65_535), 8080)
    .option('--bot <role=bot>', 'fill a seat with a bot', repeated)
    .option('--password <role=text>', 'use this password in every round', pairs('--password cat=secret'))
    .option('--rounds <n>', 'stop after this many rounds (default: never)', wholeNumber(1, 1e9));
  addGameFlags(command)
    .addHelpText('after', EXAMPLES)
    .action(async (flags: ServeFlags) => {
      const { serveMaze } = await import('../runtime/serve-maze.js');
      const { maze } = await import('../runtime/games/maze.js');
      const { host, port, rounds, json } = flags;
      await serveMaze({
        ...playOptionsOf(flags),
        host,
        port,
        rounds,
        passwords: passwordsOf(flags.password ?? {}),
        onOpen: (invitation) => console.log(json ? JSON.stringify(invitation) : invite(invitation)),
        onResult: (report) => printReport(maze, report, json),
      });
    });
}

function passwordsOf(given: Record<string, string>): Record<string, string> {
  const entries = Object.entries(given).map(([role, password]) => [role.toLowerCase(), password]);
  const unknown = entries.find(([role]) => role !== 'cat' && role !== 'rat');
  if (unknown) throw new InputError(`--password: there is no role "${unknown[0]}". Use cat or rat.`);
  return Object.fromEntries(entries);
}

function invite({ url, passwords, open }: Invitation): string {
  const rows = Object.entries(passwords).map(([role, password]) =>
    open.some((free) => free === role) ? [role, `${url}/${role}`, password] : [role, '(filled by a bot)', ''],
  );
  return `\nA round is open.\n${table([['role', 'url', 'password'], ...rows])}\n`;
}

import { type Command, Option } from 'commander';
import { InputError } from '../core/errors.js';
import { maze } from '../match/games/maze.js';
import type { Invitation } from '../match/ituro/serve.js';
import { serveMaze } from '../match/ituro/serve.js';
import { runEvent } from './serve-event.js';
import { pairs, portNumber, repeated, seedOption, wholeNumber } from './shared/arguments.js';
import { addGameFlags, type GameFlags, playOptionsOf } from './shared/game-flags.js';
import { printReport } from './shared/game-report.js';
import { table } from './shared/output.js';
import { addStandingsFlags, type StandingsFlags } from './shared/standings.js';
import { addFoxgloveFlags } from './shared/view-flags.js';
import { type Links, linksOf, type Viewing, withConsole } from './shared/with-console.js';

const HELP = `
Examples:
  twinrig serve --bot rat=still
  twinrig serve --rig twin --port 0 --password cat=secret --json
  twinrig serve --entrants teams.csv --host 0.0.0.0 --report bracket.html`;

interface ServeFlags extends GameFlags, StandingsFlags {
  readonly view?: boolean;
  readonly viewPort: number;
  readonly entrants?: string;
  readonly results?: string;
  readonly joinTimeout?: number;
  readonly host: string;
  readonly port: number;
  readonly password?: Record<string, string>;
  readonly rounds?: number;
}

export function define(command: Command): void {
  command
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--port <n>', 'the port to listen on; 0 picks a free one', portNumber, 8080)
    .option('--view', 'watch and control the rounds in a browser')
    .option('--view-port <n>', "the console's port; 0 picks a free one", portNumber, 0)
    .option('--bot <role=bot>', 'fill a seat with a bot; in an event, ENTRANT=BOT', repeated)
    .option('--password <role=text>', 'use this password in every round', pairs('--password cat=secret'))
    .option('--rounds <n>', 'stop after this many rounds (default: never)', wholeNumber(1, 1e9))
    .addOption(
      new Option(
        '--entrants <file>',
        'run an event: a knockout between the names in this CSV or YAML file',
      ).conflicts(['password', 'rounds']),
    )
    .option('--results <file>', "where an event's results are kept (default: beside the entrants)")
    .option(
      '--join-timeout <seconds>',
      'in an event, whoever has not connected by then loses the round (default: 300)',
      wholeNumber(1, 86_400),
    );
  addGameFlags(
    addStandingsFlags(addFoxgloveFlags(command)),
    seedOption(undefined, 'the whole run (default: 1; in an event, a secret one)'),
  )
    .addHelpText('after', HELP)
    .action((flags: ServeFlags) => {
      // Clients set the pace, so the console does not slow the game. Each round's invitation prints the links.
      const view = { ...flags, port: flags.viewPort, portFlag: '--view-port', speed: 0, quiet: flags.json };
      return withConsole(view, (viewing, live) => serve(flags, viewing, live && linksOf(live)));
    });
}

async function serve(flags: ServeFlags, viewing: Viewing, view: Links | undefined): Promise<void> {
  const { host, port, rounds, entrants, json } = flags;
  const options = { ...playOptionsOf(flags), ...viewing, host, port };
  if (entrants !== undefined) {
    const { results = `${entrants.replace(/\.\w+$/, '')}.results.json`, joinTimeout = 300 } = flags;
    return runEvent({ ...options, entrants, results, joinTimeout }, flags, view);
  }
  if (flags.results ?? flags.joinTimeout ?? flags.csv ?? flags.report)
    throw new InputError(
      '--results, --join-timeout, --csv and --report belong to an event. Add --entrants FILE.',
    );
  await serveMaze({
    ...options,
    rounds,
    passwords: passwordsOf(flags.password ?? {}),
    onOpen: (invitation) => console.log(json ? JSON.stringify({ ...invitation, view }) : invite(invitation)),
    onResult: (report) => printReport(maze, report, json),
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

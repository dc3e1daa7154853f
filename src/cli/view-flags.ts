import { type Command, Option } from 'commander';
import type { LiveConsole } from '../console/live.js';
import { HardwareError, InputError } from '../core/errors.js';
import type { Seconds } from '../core/units.js';
import type { PlayOptions } from '../match/options.js';
import type { Extras } from '../match/round/observer.js';
import { wholeNumber } from './arguments.js';

export interface ViewFlags {
  readonly view?: boolean;
  readonly foxglove?: boolean;
  readonly foxglovePort?: number;
  readonly host: string;
  readonly port: number;
  readonly json?: boolean;
}

export interface Links {
  readonly url?: string;
  readonly spectatorUrl?: string;
  readonly foxgloveUrl?: string;
}

/** What a run's options need for it to be shown. */
export type Viewing = Pick<PlayOptions, 'emergencyStop'> & Pick<Extras, 'watch'>;

interface Manner {
  readonly portFlag?: string;
  /** In times real time, or 0 for flat out. */
  readonly speed?: number;
  readonly quiet?: boolean;
  /** At a terminal, gives a person time to open a link. A short game would otherwise be over first. */
  readonly awaitPage?: boolean;
  /** Ends that wait. */
  readonly signal?: AbortSignal;
}

export const PAGE_PATIENCE: Seconds = 15;
/** The one that Foxglove offers. */
const FOXGLOVE_PORT = 8765;

export function addAddressFlags(command: Command): Command {
  return command
    .option('--host <address>', 'where the console listens', '127.0.0.1')
    .option('--port <n>', "the console's port; 0 picks a free one", wholeNumber(0, 65_535), 0);
}

export function addFoxgloveFlags(command: Command): Command {
  return command
    .option('--foxglove', 'serve the run to Foxglove, on this machine and read-only')
    .addOption(
      new Option('--foxglove-port <n>', `its port; 0 picks a free one (default: ${FOXGLOVE_PORT})`)
        .argParser(wholeNumber(0, 65_535))
        .implies({ foxglove: true }),
    );
}

export function addViewFlags(command: Command): Command {
  return addFoxgloveFlags(
    addAddressFlags(command.option('--view', 'watch and control the run in a browser')),
  );
}

export function linksOf({ server, foxglove }: LiveConsole): Links {
  return { url: server?.url, spectatorUrl: server?.spectatorUrl, foxgloveUrl: foxglove?.url };
}

export function printLinks({ url, spectatorUrl, foxgloveUrl }: Links, json: boolean | undefined): void {
  const lines = [
    url && `Console:     ${url}`,
    spectatorUrl && `Spectators:  ${spectatorUrl}`,
    foxgloveUrl && `Foxglove:    ${foxgloveUrl}`,
  ];
  console.log(json ? JSON.stringify({ url, spectatorUrl, foxgloveUrl }) : lines.filter(Boolean).join('\n'));
}

/** Runs `work` with a console, or for Foxglove, if the flags ask for either. Twins then keep to the wall clock. */
export async function withConsole<T>(
  flags: ViewFlags & Manner,
  work: (viewing: Viewing, live?: LiveConsole) => Promise<T>,
): Promise<T> {
  const {
    view,
    foxglove,
    foxglovePort = FOXGLOVE_PORT,
    host,
    port,
    json,
    portFlag,
    speed = 1,
    quiet,
    awaitPage,
  } = flags;
  if (!view && !foxglove) return work({});
  const { LiveConsole } = await import('../console/live.js');
  const live = view ? await LiveConsole.open({ host, port, portFlag }, speed) : new LiveConsole(speed);
  let fault: string | undefined;
  try {
    if (foxglove)
      live.foxglove = await (await import('../console/foxglove-server.js')).FoxgloveFeed.open(foxglovePort);
    if (!quiet) printLinks(linksOf(live), json);
    if (awaitPage && !json && process.stdout.isTTY) {
      console.log(`The run begins when a link is opened, or in ${PAGE_PATIENCE} s.`);
      await live.pageOpens(PAGE_PATIENCE, flags.signal);
    }
    return await work({ emergencyStop: live.cockpit.emergencyStop, watch: () => live.watch() }, live);
  } catch (error) {
    if (error instanceof InputError || error instanceof HardwareError) fault = error.message;
    throw error;
  } finally {
    await live.close(fault);
  }
}

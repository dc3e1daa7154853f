import type { LiveConsole } from '../../console/live.js';
import { HardwareError, InputError } from '../../core/errors.js';
import type { Seconds } from '../../core/units.js';
import type { PlayOptions } from '../../match/options.js';
import type { InternalOptions } from '../../match/round/observer.js';
import type { ViewFlags } from './view-flags.js';
import { FOXGLOVE_PORT } from './view-flags.js';

export interface Links {
  readonly url?: string;
  readonly spectatorUrl?: string;
  readonly foxgloveUrl?: string;
}

/** The options that connect a run to the console. */
export type Viewing = Pick<PlayOptions, 'emergencyStop'> & Pick<InternalOptions, 'watch'>;

interface ConsoleOptions {
  /** The flag to name if the port is taken. */
  readonly portFlag?: string;
  /** A multiple of real time, or 0 for as fast as possible. */
  readonly speed?: number;
  /** Leaves it to the caller to print the links. */
  readonly quiet?: boolean;
  /** At a terminal, gives a person time to open a link. A short game would otherwise be over first. */
  readonly awaitPage?: boolean;
  /** Ends that wait. */
  readonly signal?: AbortSignal;
}

export const PAGE_TIMEOUT: Seconds = 15;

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

/** Runs `work` with the browser console or a Foxglove server, if the flags ask for one. Twins then run in real time. */
export async function withConsole<T>(
  flags: ViewFlags & ConsoleOptions,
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
  const { LiveConsole } = await import('../../console/live.js');
  const live = view ? await LiveConsole.open({ host, port, portFlag }, speed) : new LiveConsole(speed);
  let fault: string | undefined;
  try {
    if (foxglove)
      live.foxglove = await (await import('../../console/foxglove-server.js')).FoxgloveFeed.open(
        foxglovePort,
      );
    if (!quiet) printLinks(linksOf(live), json);
    if (awaitPage && !json && process.stdout.isTTY) {
      console.log(`The run begins when a link is opened, or in ${PAGE_TIMEOUT} s.`);
      await live.pageOpens(PAGE_TIMEOUT, flags.signal);
    }
    return await work({ emergencyStop: live.runControl.emergencyStop, watch: () => live.watch() }, live);
  } catch (error) {
    if (error instanceof InputError || error instanceof HardwareError) fault = error.message;
    throw error;
  } finally {
    await live.close(fault);
  }
}

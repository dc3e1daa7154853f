import { type Command, Option } from 'commander';
import { portNumber } from './arguments.js';

export interface ViewFlags {
  readonly view?: boolean;
  readonly foxglove?: boolean;
  readonly foxglovePort?: number;
  readonly host: string;
  readonly port: number;
  readonly json?: boolean;
}

/** The port that the Foxglove app suggests. */
export const FOXGLOVE_PORT = 8765;

export function addAddressFlags(command: Command): Command {
  return command
    .option('--host <address>', 'the address that the browser console listens on', '127.0.0.1')
    .option('--port <n>', "the console's port; 0 picks a free one", portNumber, 0);
}

export function addFoxgloveFlags(command: Command): Command {
  return command
    .option('--foxglove', 'serve the run to Foxglove, on this machine and read-only')
    .addOption(
      new Option(
        '--foxglove-port <n>',
        `the port for Foxglove; 0 picks a free one (default: ${FOXGLOVE_PORT})`,
      )
        .argParser(portNumber)
        .implies({ foxglove: true }),
    );
}

export function addViewFlags(command: Command): Command {
  return addFoxgloveFlags(
    addAddressFlags(command.option('--view', 'watch and control the run in a browser')),
  );
}

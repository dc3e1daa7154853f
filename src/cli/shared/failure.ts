import { CommanderError } from 'commander';
import { HardwareError, InputError, Interrupted } from '../../core/errors.js';
import { EXIT } from './exit-status.js';

/** Prints why a command failed, and sets the exit status. Any other error is a bug, and keeps its stack trace. */
export function reportFailure(error: unknown): void {
  // Commander has printed its own message.
  if (error instanceof CommanderError) process.exitCode = EXIT.badInput;
  else if (error instanceof InputError || error instanceof HardwareError) {
    console.error(`error: ${error.message}`);
    process.exitCode = error instanceof InputError ? EXIT.badInput : EXIT.hardwareFault;
  } else if (!(error instanceof Interrupted)) throw error;
}

#!/usr/bin/env node
import { CommanderError } from 'commander';
import { HardwareError, InputError, Interrupted } from '../core/errors.js';
import { programFor } from './program.js';
import { EXIT } from './shared/exit-status.js';

// A closed pipe, as after `| head`, must not crash the process while robots are moving.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

try {
  const program = await programFor(process.argv.slice(2));
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  } else if (error instanceof InputError || error instanceof HardwareError) {
    console.error(`error: ${error.message}`);
    process.exitCode = error instanceof InputError ? EXIT.badInput : EXIT.hardwareFault;
  } else if (!(error instanceof Interrupted)) throw error;
}

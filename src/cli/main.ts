#!/usr/bin/env node
import { CommanderError, programFor } from './program.js';

// A closed pipe, as after `| head`, must not crash the process while robots are moving.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

try {
  const program = await programFor(process.argv.slice(2));
  await program.parseAsync();
} catch (error) {
  // Commander also throws once it has printed the help or the version.
  const isDone = error instanceof CommanderError && error.exitCode === 0;
  if (!isDone) (await import('./shared/failure.js')).reportFailure(error);
}

import { statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { InputError, messageOf } from '../core/errors.js';

/**
 * Writes a temporary file and renames it over `path`, so that a crash or a full disk leaves the old content whole.
 * Without `mode`, an existing file keeps its permissions.
 */
export function writeAtomically(path: string, content: string | Uint8Array, mode?: number): void {
  // Loaded on first use, so that `twinrig --help` stays quick.
  const { sync }: typeof import('write-file-atomic') = createRequire(import.meta.url)('write-file-atomic');
  const fill = (file: string): void => writeFileSync(file, content);
  // The library ignores a short write, as happens on a full disk, so we fill its temporary file ourselves.
  writing(path, () => (isReplaceable(path) ? sync(path, '', { mode, tmpfileCreated: fill }) : fill(path)));
}

/** False for a pipe or a device, such as /dev/stdout, which cannot be renamed over. */
export function isReplaceable(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? true;
}

/** Runs `work`, and turns any error into an InputError that says that `path` cannot be written. */
export function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw unwritable(path, error);
  }
}

export function unwritable(path: string, error: unknown): InputError {
  const cause = messageOf(error).replace(/^\w+: |, \w+( '.*')?$/g, '');
  return new InputError(
    `${path}: cannot be written (${cause}). Name a file in a folder that exists and has room.`,
  );
}

import { accessSync, constants, existsSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, format, join, parse, resolve } from 'node:path';
import { isReplaceable, unwritable, writing } from './atomic-write.js';
import { readFirstBytes } from './first-bytes.js';
import { fileError } from './user-file.js';

/** The start of each kind of file that twinrig writes: a recording, a trace, a report, standings, or an empty file. */
const OWN_OUTPUT = /^(.MCAP0|\{"turn":\d+,"bodies":|<!doctype html>\n|\ufeffplace,name,points,|$)/;

type Paths = readonly (string | undefined)[];

/**
 * Refuses, before any work is done, an output that cannot be written or that is also an input or another output.
 * `inputs` may be a function where listing them is costly: it is called only if an output already exists.
 */
export function checkOutputs(outputs: Paths, inputs: Paths | (() => Paths)): void {
  const paths = outputs.filter((path) => path !== undefined);
  const used = typeof inputs !== 'function' ? inputs : paths.some(isFile) ? inputs() : [];
  const taken = used.filter((path) => path !== undefined).map(identity);
  for (const path of paths) {
    if (taken.includes(identity(path)))
      throw fileError(path, 'This command already uses this file. Write to another file.');
    taken.push(identity(path));
    writing(path, () => {
      if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder');
      if (existsSync(path)) accessSync(path, constants.W_OK);
      if (isReplaceable(path)) accessSync(dirname(targetOf(path)), constants.W_OK);
    });
  }
}

/** Whether `path` is an existing file that twinrig did not write, so that overwriting it would lose the user's data. */
export function holdsOtherData(path: string): boolean {
  return isFile(path) && !OWN_OUTPUT.test(readFirstBytes(path, 64).toString());
}

/** Inserts `label` before the extension: `run.mcap` and `-2` give `run-2.mcap`. */
export function labelled(path: string, label: string): string {
  const { dir, name, ext } = parse(path);
  return format({ dir, name: name + label, ext });
}

/** Creates an empty file under the first of NAME, NAME-2, NAME-3 and so on that is free, and returns its path. */
export function claimFreeName(path: string): string {
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? path : labelled(path, `-${copy}`);
    try {
      writeFileSync(name, '', { flag: 'wx' });
      return name;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw unwritable(name, error);
    }
  }
}

/** Where a write to `path` lands, through symbolic links. */
export function targetOf(path: string): string {
  if (isFile(path)) return realpathSync(path);
  return existsSync(dirname(path)) ? join(realpathSync(dirname(path)), basename(path)) : resolve(path);
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** A key that is equal for two paths to one file. The inode sees through hard links and case-insensitive names. */
function identity(path: string): string {
  if (!isFile(path)) return targetOf(path);
  const { dev, ino } = statSync(path, { bigint: true });
  return ino === 0n ? targetOf(path) : `${dev}:${ino}`;
}

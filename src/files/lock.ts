import { lock } from 'proper-lockfile';
import { unwritable } from './atomic-write.js';
import { targetOf } from './outputs.js';
import { fileError } from './user-file.js';

/** A lock that its holder has not renewed for this long was left by a killed process. */
const STALE_MS = 3000;
/** Retry for long enough to see such a lock go stale. The file system may have rounded its time up by a second. */
const RETRIES = { retries: 18, factor: 1, minTimeout: 250 };
const FIX = 'Let that one finish, or name another file with --results.';

export interface FileLock {
  /** Throws if another process took the lock while this one was suspended. */
  check(): void;
  release(): Promise<void>;
}

/** Takes an advisory lock that keeps other twinrig processes away from a file, which need not exist yet. */
export async function lockFile(path: string): Promise<FileLock> {
  let lost = false;
  const release = await lock(targetOf(path), {
    realpath: false,
    stale: STALE_MS,
    update: 1000,
    retries: RETRIES,
    onCompromised: () => {
      lost = true;
    },
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ELOCKED') throw unwritable(`${path}.lock`, error);
    throw fileError(path, `Another twinrig is using this file, and has locked it. ${FIX}`);
  });
  return {
    check() {
      if (lost) throw fileError(path, `Another twinrig has taken over this file. ${FIX}`);
    },
    release: async () => (lost ? undefined : release()),
  };
}

// A board forgets an emergency stop when it loses power, and the command may never reach it. So the host also latches
// it, in a file.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { messageOf } from '../core/errors.js';

function latchFile(id: string): string {
  const state = process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state');
  return join(state, 'twinrig', 'emergency-stops', `${encodeURIComponent(id)}.latched`);
}

export function isLatched(id: string): boolean {
  return existsSync(latchFile(id));
}

/** Never throws, since it is called while robots are being stopped. */
export function latch(id: string, warn: (message: string) => void): void {
  const file = latchFile(id);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, '', { flag: 'a', flush: true });
  } catch (error) {
    warn(
      `The emergency stop of robot "${id}" could not be kept in ${file}, so only its board holds it: ${messageOf(error)}. ` +
        'Set XDG_STATE_HOME to a folder that you can write to.',
    );
  }
}

export function unlatch(id: string): void {
  if (isLatched(id)) rmSync(latchFile(id));
}

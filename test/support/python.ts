import { spawnSync } from 'node:child_process';

/** A Python that can import websocket-client. Debian's package serves only Debian's own interpreter. */
export function pythonWithWebsocket(): string {
  const found = ['python3', '/usr/bin/python3', 'python'].find(
    (python) =>
      spawnSync(python, ['-c', 'from websocket import create_connection'], { timeout: 30_000 }).status === 0,
  );
  if (found !== undefined) return found;
  throw new Error('No Python here has websocket-client. Install it: sudo apt-get install python3-websocket');
}

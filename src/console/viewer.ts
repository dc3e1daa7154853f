import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../core/errors.js';
import type { Address } from '../core/listen.js';
import type { PageServer } from '../core/page-server.js';
import type { Recording } from '../record/format.js';
import { logKindOf } from '../record/log-kind.js';
import { openRecording } from '../record/open-recording.js';
import type { BagOptions } from '../record/ros/bag-scans.js';
import type { ToPage } from './messages.js';
import { filmOf } from './projector.js';
import { startConsoleServer } from './server.js';

/** Serves a recording or a ROS 2 bag, with another laid over it if there are two. */
export async function viewRecordings(
  paths: readonly string[],
  address: Address,
  warn: (message: string) => void,
  options: BagOptions = {},
): Promise<PageServer> {
  const open = async (path: string): Promise<Recording> =>
    logKindOf(path) === 'bag'
      ? (await import('./bag-recording.js')).bagAsRecording(path, options, warn)
      : openRecording(path, warn);
  const [first, second] = await Promise.all(paths.map(open));
  if (second && first.run.game?.name !== second.run.game?.name)
    throw new InputError(
      `${first.name} and ${second.name} are not runs of one game. View them one at a time.`,
    );
  if (second && !isDeepStrictEqual(first.run.game?.arena.faces, second.run.game?.arena.faces))
    warn(`${second.name} was played in another arena. Only the walls of ${first.name} are drawn.`);
  const { frames, log } = filmOf(first);
  const other = second && {
    name: basename(second.name),
    frames: filmOf(second).frames.map((frame) => ({ ...frame, rays: undefined, scans: undefined })),
  };
  const message: ToPage = {
    type: 'recording',
    name: basename(first.name),
    run: first.run,
    frames,
    log,
    other,
  };
  const [whole, unlogged] = [message, { ...message, log: [] }].map((one) => Buffer.from(JSON.stringify(one)));
  return startConsoleServer(address, (socket, hasToken) =>
    socket.send(hasToken ? whole : unlogged, { binary: false }),
  );
}

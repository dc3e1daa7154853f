import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../core/errors.js';
import type { Address } from '../core/listen.js';
import type { PageServer } from '../core/page-server.js';
import type { Recording } from '../record/format.js';
import { logKindOf } from '../record/log-kind.js';
import { openRecording } from '../record/open-recording.js';
import type { BagOptions } from '../record/ros/bag-scans.js';
import type { Film, ToPage } from './messages.js';
import { overlaid } from './overlay.js';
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
  // A run on robots has the cards, and the moments between turns, so it is the one that is drawn in full.
  const [first, second] = (await Promise.all(paths.map(open))).sort(
    (a, b) => Number(!a.run.rig) - Number(!b.run.rig),
  );
  if (second && first.run.game?.name !== second.run.game?.name)
    throw new InputError(
      `${first.name} and ${second.name} are not runs of one game. View them one at a time.`,
    );
  if (second && !isDeepStrictEqual(first.run.game?.arena.faces, second.run.game?.arena.faces))
    warn(`${second.name} was played in another arena. Only the walls of ${first.name} are drawn.`);
  const filmed = (recording: Recording, beside?: Recording): Film => {
    const isNamesake = beside && basename(beside.name) === basename(recording.name);
    return {
      name: isNamesake ? recording.name : basename(recording.name),
      run: recording.run,
      ...filmOf(recording),
    };
  };
  const film = filmed(first, second);
  const { frames = film.frames, other = undefined } = second
    ? overlaid([film, filmed(second, first)], [first, second])
    : {};
  const [whole, unlogged] = [(all: Film) => all, resultsOnly].map((shown) => {
    const message: ToPage = {
      type: 'recording',
      film: shown({ ...film, frames }),
      other: other && { ...other, ...shown(other) },
    };
    return Buffer.from(JSON.stringify(message));
  });
  return startConsoleServer(address, (socket, hasToken) =>
    socket.send(hasToken ? whole : unlogged, { binary: false }),
  );
}

/** What a bot printed is its owner's business. */
function resultsOnly(film: Film): Film {
  return { ...film, log: film.log.filter(({ source }) => source === 'result') };
}

import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../core/errors.js';
import type { Address } from '../core/listen.js';
import type { PageServer } from '../core/page-server.js';
import type { Recording } from '../record/format.js';
import { logKindOf } from '../record/log-kind.js';
import { openRecording } from '../record/open-recording.js';
import type { BagOptions } from '../record/ros/bag-scans.js';
import type { Playback, ToPage } from './messages.js';
import { overlaid } from './overlay.js';
import { playbackOf } from './playback.js';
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
  const playbackFor = (recording: Recording, beside?: Recording): Playback => {
    const hasSameName = beside && basename(beside.name) === basename(recording.name);
    return {
      name: hasSameName ? recording.name : basename(recording.name),
      run: recording.run,
      ...playbackOf(recording),
    };
  };
  const playback = playbackFor(first, second);
  const { frames = playback.frames, other = undefined } = second
    ? overlaid([playback, playbackFor(second, first)], [first, second])
    : {};
  const [whole, forSpectators] = [(all: Playback) => all, resultsOnly].map((shown) => {
    const message: ToPage = {
      type: 'recording',
      playback: shown({ ...playback, frames }),
      other: other && { ...other, ...shown(other) },
    };
    return Buffer.from(JSON.stringify(message));
  });
  return startConsoleServer(address, (socket, hasToken) =>
    socket.send(hasToken ? whole : forSpectators, { binary: false }),
  );
}

/** A bot's output is private, so spectators get only the result. */
function resultsOnly(playback: Playback): Playback {
  return { ...playback, log: playback.log.filter(({ source }) => source === 'result') };
}

import { localizeBag } from '../../src/commands/localize/bag.js';
import { distance, wrapAngle } from '../../src/core/geometry.js';
import { openRecording } from '../../src/record/open-recording.js';

/** At each of the cat's scans, how far the localiser's pose in the exported bag is from the recorded estimate. */
export async function roundTrip(record: string, folder: string, options = {}) {
  const entries = [...openRecording(record).entries('pose', 'scan')].filter(({ of }) => of === 'cat');
  const own = entries.flatMap((entry, at) => (entry.kind === 'scan' ? entries[at - 1].pose : []));
  const { poses, doubts } = await localizeBag(folder, options);
  return {
    own,
    doubts,
    distances: own.map((pose, at) => distance(poses[at], pose)),
    turns: own.map((pose, at) => Math.abs(wrapAngle(poses[at].heading - pose.heading))),
  };
}

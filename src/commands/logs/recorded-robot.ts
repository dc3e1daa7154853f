import { isDriven } from '../../core/robot.js';
import { suggest } from '../../core/suggest.js';
import { fileError, quote } from '../../files/user-file.js';
import type { RecordedRobot, Recording } from '../../record/format.js';

/** The robot called `id`, or else the first whose wheels were driven. */
export function robotIn(recording: Recording, id: string | undefined): RecordedRobot {
  const { name, run } = recording;
  if (!run.rig)
    throw fileError(
      name,
      'This is a simulation, with no wheels or lidar to measure. Record a run with --rig.',
    );
  const ids = run.rig.robots.map((robot) => robot.id);
  const wanted = id ?? firstDriven(recording, ids);
  const robot = run.rig.robots.find((one) => one.id === wanted);
  if (robot) return robot;
  throw fileError(name, `This recording has no robot ${quote(wanted)}. ${suggest(wanted, ids)}`);
}

function firstDriven(recording: Recording, ids: readonly string[]): string {
  const driven = new Set<string>();
  for (const wheels of recording.entries('wheels')) {
    if (isDriven(wheels)) driven.add(wheels.of);
    if (driven.has(ids[0])) break;
  }
  return ids.find((id) => driven.has(id)) ?? ids[0];
}

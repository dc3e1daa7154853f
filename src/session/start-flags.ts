// Parses the poses that `--start` gives.

import type { Rig, RigRobot } from '../config/rig.js';
import { InputError } from '../core/errors.js';
import type { Pose } from '../core/geometry.js';
import { suggest } from '../core/suggest.js';
import { parseQuantity } from '../files/quantity.js';
import { quote } from '../files/user-file.js';

const EXAMPLE = 'Write ID=X,Y,HEADING in metres and radians, or with units: cat=-1.35m,45cm,90deg.';

/** The poses that `--start` flags give. */
export function readStarts(texts: readonly string[] | undefined, { robots }: Rig): Map<RigRobot, Pose> {
  const starts = new Map<RigRobot, Pose>();
  const ids = robots.map(({ id }) => id);
  for (const text of texts ?? []) {
    const refuse = (problem: string): never => {
      throw new InputError(`--start ${quote(text)}: ${problem}`);
    };
    const [, id = ids.length === 1 ? ids[0] : undefined, rest] = /^(?:\s*(.*?)\s*=)?(.*)$/s.exec(text) ?? [];
    if (id === undefined) return refuse(`Say which robot stands there. ${EXAMPLE}`);
    const robot =
      robots.find((entry) => entry.id === id) ??
      robots.find((entry) => entry.id.toLowerCase() === id.toLowerCase()) ??
      refuse(`The rig has no robot ${quote(id)}. ${suggest(id, ids)}`);
    if (starts.has(robot)) refuse(`Robot "${robot.id}" already has a start. Give it one.`);
    starts.set(robot, readPose(rest, text));
  }
  return starts;
}

/** Parses `X,Y,HEADING`. `typed` is the flag's whole value, which messages quote. */
export function readPose(text: string, typed: string = text, flag = '--start'): Pose {
  const refuse = (problem: string): never => {
    throw new InputError(`${flag} ${quote(typed)}: ${problem}`);
  };
  // Semicolons leave the comma free for decimals.
  const parts = text.split(text.includes(';') ? ';' : ',');
  if (parts.length !== 3)
    refuse(
      `A ${flag.slice(2)} has three values, and this has ${parts.length}. Write X,Y,HEADING in metres and radians, or with units: -1.35m,45cm,90deg.`,
    );
  const [x, y, heading] = parts.map((part, index) => {
    const [dimension, unit] = index < 2 ? (['length', 'm'] as const) : (['angle', 'rad'] as const);
    const reading = parseQuantity(/[\d.]\s*$/.test(part) ? `${part} ${unit}` : part, dimension);
    return 'value' in reading ? reading.value : refuse(reading.problem);
  });
  if (!(Math.abs(heading) <= 2 * Math.PI + 0.01))
    refuse('The heading is more than a full turn. A bare number is in radians: for degrees, add "deg".');
  return { x, y, heading };
}

import { isDeepStrictEqual } from 'node:util';
import type { Recording } from '../format.js';
import { gameOf } from '../track.js';
import { type Cause, driveCauses } from './causes.js';
import { type Comparison, compareRuns } from './compare.js';
import { describeHold, type Hold, holdsOf, slidingCauses } from './walls.js';

export interface Diff extends Comparison {
  readonly causes: readonly Cause[];
  readonly holds: readonly Hold[];
  /** How the two runs were set up differently, and where walls held robots. */
  readonly notes: readonly string[];
  readonly maxError?: number;
  readonly passed: boolean;
}

export function diffRuns(a: Recording, b: Recording, maxError?: number): Diff {
  const comparison = compareRuns(a, b, maxError);
  const passed = comparison.max <= (maxError ?? Infinity);
  const holds = holdsOf([a, b], comparison);
  const sliding = slidingCauses([a, b], comparison, holds);
  const touchedWalls = [...sliding, ...holds].map(({ body }) => body);
  const causes = [...driveCauses(a, b, comparison, touchedWalls), ...sliding];
  const notes = [...notesOn(a, b), ...holds.map((hold) => describeHold(hold, [a, b]))];
  return { ...comparison, causes, holds, notes, maxError, passed };
}

function notesOn(a: Recording, b: Recording): string[] {
  const [first, second] = [a, b].map(gameOf);
  const changed = Object.keys(first.settings).filter(
    // An older recording lacks the settings that came later.
    (key) => key in second.settings && !isDeepStrictEqual(first.settings[key], second.settings[key]),
  );
  // Compared as JSON, since a file does not keep the difference between -0 and 0.
  const [layout, otherLayout] = [first, second].map(({ arena }) =>
    JSON.stringify([arena.faces, arena.starts]),
  );
  return [
    ...(layout === otherLayout ? [] : ['They have different arenas or starts.']),
    ...(changed.length > 0 ? [`They have different settings: ${changed.join(', ')}.`] : []),
    ...(first.uncorrected || second.uncorrected
      ? ["With no correction of the pose, even a healthy robot's errors add up along the way."]
      : []),
  ];
}

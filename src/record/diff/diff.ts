import { isDeepStrictEqual } from 'node:util';
import type { Recording } from '../format.js';
import { gameOf } from '../track.js';
import { type Cause, driveCauses } from './causes.js';
import { type Comparison, compareRuns } from './compare.js';
import { inUnits } from './paths.js';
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
  const walled = [...sliding, ...holds].map(({ body }) => body);
  const causes = [...driveCauses(a, b, comparison, walled), ...sliding];
  const notes = [...notesOn(a, b), ...holds.map((hold) => describeHold(hold, [a, b]))];
  return { ...comparison, causes, holds, notes, maxError, passed };
}

/** Sentences for people: how far apart the runs are, where they part, and why. */
export function explainDiff(diff: Diff): string[] {
  const causes = diff.causes.map(
    ({ cause, body, finding, advice }) => `Likely cause for ${body}: ${cause}. ${finding} ${advice}`,
  );
  return [...summaryOf(diff), ...causes];
}

/** The same, without the causes. */
export function summaryOf(diff: Diff): string[] {
  const { rms, max, firstDivergence, tolerance, turns, partial, bodies, causes, notes, scale } = diff;
  const worst = bodies.find((body) => body.max === max);
  const uneven = turns[0] !== turns[1];
  const lengths = `${partial ? 'the first ' : ''}${uneven ? turns.join(' and ') : turns[0]} turns`;
  const parting =
    tolerance < 1e-6 ? 'differ' : `part by more than ${tolerance} unit${tolerance === 1 ? '' : 's'}`;
  return [
    max === 0
      ? `Over ${lengths} every body is at the same place in both runs.`
      : `Over ${lengths} the runs are ${inUnits(rms, scale)} RMS apart, and at most ${inUnits(max, scale)}: ${worst?.id} on turn ${worst?.maxAtTurn}.`,
    ...(firstDivergence === null ? [] : [`They first ${parting} on turn ${firstDivergence}.`]),
    ...(uneven && max > 0 ? ['The run that ends sooner counts as staying where it ended.'] : []),
    ...notes,
    ...(causes.length === 0 && firstDivergence !== null
      ? [
          'No sliding shows, and no fault of distance scale, turn rate, lag, slip or one wheel. It takes some four wheel tracks of driving, with turns, to show one.',
        ]
      : []),
  ];
}

function notesOn(a: Recording, b: Recording): string[] {
  const [first, second] = [a, b].map(gameOf);
  const changed = Object.keys(first.settings).filter(
    // An older recording lacks the settings that came later.
    (key) => key in second.settings && !isDeepStrictEqual(first.settings[key], second.settings[key]),
  );
  // As text, since a file cannot tell -0 from 0.
  const [layout, otherLayout] = [first, second].map(({ arena }) =>
    JSON.stringify([arena.faces, arena.starts]),
  );
  return [
    ...(layout === otherLayout ? [] : ['They have different arenas or starts.']),
    ...(changed.length > 0 ? [`They have different settings: ${changed.join(', ')}.`] : []),
    ...(first.uncorrected || second.uncorrected
      ? ["With no correction of the pose, even a sound robot's errors add up along the way."]
      : []),
  ];
}

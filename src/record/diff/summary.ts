// A diff in sentences, for the terminal and the reports.
import type { Diff } from './diff.js';
import { inUnits } from './paths.js';

/** How far apart the runs are, where they diverge, and the likely causes. */
export function explainDiff(diff: Diff): string[] {
  const causes = diff.causes.map(
    ({ cause, body, finding, advice }) => `Likely cause for ${body}: ${cause}. ${finding} ${advice}`,
  );
  return [...summaryOf(diff), ...causes];
}

/** How far apart the runs are and where they diverge. */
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
          'No cause was found among sliding, distance scale, turn rate, lag, slip and one weak wheel. To reveal one, a robot must turn, and drive about four times its wheel track.',
        ]
      : []),
  ];
}

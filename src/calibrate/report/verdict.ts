import type { RobotModel } from '../../config/model.js';
import { percent } from '../../core/format.js';
import { checkErrors, checkTolerance } from '../experiment/check.js';
import type { Estimate } from '../experiment/estimation.js';

/** The outcome of one robot's calibration. */
export interface RobotOutcome {
  readonly id: string;
  /** Absent where the trials gave no fit. */
  readonly estimate?: Estimate;
  /** Its model before this run, and the file that it came from. */
  readonly earlier: { readonly model: RobotModel; readonly file: string };
  /** Why it was rejected, if it was. */
  readonly problem?: string;
  /** The rig file's gross mistakes, in plain words. */
  readonly diagnosis: readonly string[];
  /** False where any robot was rejected, or the file's own figures did better on the check run. */
  readonly written: boolean;
}

export interface CalibrationOutcome {
  readonly robots: readonly RobotOutcome[];
  /** Whether every robot passed its check. If not, no figures were saved. */
  readonly accepted: boolean;
  readonly out: string;
  /** The backup of the file's previous content. */
  readonly previous?: string;
}

/** A headline that says whether the calibration passed and was saved, and a sentence for each robot's errors. */
export function verdictOn(outcome: CalibrationOutcome): { headline: string; details: string[] } {
  const { robots, accepted, out, previous } = outcome;
  const saved = robots.filter(({ written }) => written).map(({ id }) => `"${id}"`);
  const headline = !accepted
    ? `Not good. Nothing was saved, and ${out} is as it was.`
    : saved.length === 0
      ? `Good, but no better than ${out}, which is as it was.`
      : `Good. The figures of ${saved.join(' and ')} are saved in ${out}.`;
  const details = robots.map((robot) => describeOutcome(robot, outcome));
  return {
    headline,
    details: previous ? [...details, `What ${out} held before is in ${previous}.`] : details,
  };
}

function describeOutcome(
  { id, estimate, problem, written }: RobotOutcome,
  { accepted, out }: CalibrationOutcome,
): string {
  if (problem || !estimate) return `Robot "${id}" failed. ${problem}`;
  const [errors, allowed] = [checkErrors, checkTolerance].map((of) => of(estimate, estimate.model));
  const [distance, turn] = (['distance', 'turn'] as const).map(
    (part) =>
      `${percent(errors[`${part}Error`], 2)} in ${part} (${percent(allowed[`${part}Error`], 2)} is allowed)`,
  );
  const kept = accepted && !written ? ` ${out} keeps its own figures, which did better.` : '';
  return `Robot "${id}" passed its check run, out by ${distance} and ${turn}.${kept}`;
}

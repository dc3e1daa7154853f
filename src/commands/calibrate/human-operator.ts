import { isPlausible, MAX_SCALE_ERROR } from '../../calibrate/experiment/range-scale.js';
import type { Operator } from '../../calibrate/experiment/tape-reference.js';
import { millimetres, percent } from '../../core/format.js';
import { DEGREE, type Pose } from '../../core/geometry.js';
import type { Prompter } from '../answers.js';
import { parseAnswer } from '../answers.js';

const QUESTIONS: Readonly<Record<keyof Pose, string>> = {
  x: 'How far ahead of the mark is it, along the way that it faced? Behind is negative.',
  y: 'How far to the left of that line? Right is negative.',
  heading: 'How far is it turned from the way that it faced, anticlockwise? Leave out whole turns.',
};

/** The person who stands by robot `id` with a tape measure, and answers in the terminal. */
export function humanOperator(id: string, prompter: Prompter): Operator {
  return {
    place: (diameter) =>
      prompter.request(
        `Stand robot "${id}" in the middle of a clear circle ${diameter} m across, and step back.`,
      ),
    mark: () =>
      prompter.request('Mark the point between its wheels, and the way that it faces. Then step back.'),
    measure: (part, expected) => {
      const [dimension, unit, size] =
        part === 'heading' ? (['angle', 'deg', DEGREE] as const) : (['length', 'mm', 0.001] as const);
      return prompter.ask(
        `${QUESTIONS[part]} Its wheels say ${Math.round(expected / size)} ${unit}.`,
        (answer) => parseAnswer(answer, unit, dimension),
      );
    },
    tape: (expected) =>
      prompter.ask(
        `How far is the point between its wheels from the mark, in a straight line? Its lidar says ${millimetres(expected, 0)}, and yours must be within ${percent(MAX_SCALE_ERROR)} of that.`,
        (answer) => {
          const length = parseAnswer(answer, 'mm', 'length');
          return length !== undefined && isPlausible(length, expected) ? length : undefined;
        },
      ),
  };
}

import { isPlausible, MAX_SCALE_ERROR } from '../../calibrate/experiment/range-scale.js';
import type { Operator } from '../../calibrate/experiment/tape-reference.js';
import { DEGREE, type Pose } from '../../core/geometry.js';
import { parseQuantity } from '../../files/quantity.js';

const QUESTIONS: Readonly<Record<keyof Pose, string>> = {
  x: 'How far ahead of the mark is it, along the way that it faced? Behind is negative.',
  y: 'How far to the left of that line? Right is negative.',
  heading: 'How far is it turned from the way that it faced, anticlockwise? Leave out whole turns.',
};

export interface Asker {
  /** Asks until `read` makes something of the answer. */
  ask<T>(question: string, read: (answer: string) => T | undefined): Promise<T>;
  /** Waits until a person has done this. */
  request(task: string): Promise<void>;
}

/** Someone with a tape, who stands by robot `id`. */
export function person(id: string, asker: Asker): Operator {
  return {
    place: (diameter) =>
      asker.request(
        `Stand robot "${id}" in the middle of a clear circle ${diameter} m across, and step back.`,
      ),
    mark: () =>
      asker.request('Mark the point between its wheels, and the way that it faces. Then step back.'),
    measure: (part, expected) => {
      const [dimension, unit, size] =
        part === 'heading' ? (['angle', 'deg', DEGREE] as const) : (['length', 'mm', 0.001] as const);
      return asker.ask(
        `${QUESTIONS[part]} Its wheels say ${Math.round(expected / size)} ${unit}.`,
        (answer) => readingOf(answer, unit, dimension),
      );
    },
    tape: (expected) =>
      asker.ask(
        `How far is the point between its wheels from the mark, in a straight line? Its lidar says ${Math.round(1000 * expected)} mm, and yours must be within ${100 * MAX_SCALE_ERROR}% of that.`,
        (answer) => {
          const length = readingOf(answer, 'mm', 'length');
          return length !== undefined && isPlausible(length, expected) ? length : undefined;
        },
      ),
  };
}

/** A bare number is in `unit`. */
export function readingOf(answer: string, unit: string, dimension: 'length' | 'angle'): number | undefined {
  const reading = parseQuantity(/\d$/.test(answer) ? `${answer} ${unit}` : answer, dimension);
  return 'value' in reading ? reading.value : undefined;
}

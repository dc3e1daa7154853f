import { parseQuantity } from '../files/quantity.js';

export interface Prompter {
  /** Repeats the question until `read` accepts the answer. */
  ask<T>(question: string, read: (answer: string) => T | undefined): Promise<T>;
  /** Asks the user to do something, and waits until they say that it is done. */
  request(task: string): Promise<void>;
}

/** A typed length or angle in SI units, or undefined if it cannot be read. A bare number is in `unit`. */
export function parseAnswer(answer: string, unit: string, dimension: 'length' | 'angle'): number | undefined {
  const reading = parseQuantity(/\d$/.test(answer) ? `${answer} ${unit}` : answer, dimension);
  return 'value' in reading ? reading.value : undefined;
}

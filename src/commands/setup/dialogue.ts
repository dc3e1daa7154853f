import type { Asker } from '../calibrate/person.js';

export interface Choice<T> {
  readonly value: T;
  readonly label: string;
  readonly hint?: string;
}

export interface TextQuestion {
  /** Is offered, and is what `--yes` answers. */
  readonly usual?: string;
  /** Is shown under an answer that cannot be read. */
  readonly expected?: string;
  /** Hides what is typed. */
  readonly secret?: boolean;
}

/** Thrown by a question that `--yes` cannot answer. The step is then left out, and listed. */
export class NeedsHands extends Error {}

/** How the steps talk to a person. Ctrl-C in any question throws `Interrupted`. */
export interface Dialogue extends Asker {
  /** False under `--yes`, where a question gets its usual answer, and one that has none throws `NeedsHands`. */
  readonly attended: boolean;
  choose<T>(question: string, choices: readonly Choice<T>[], usual?: T): Promise<T>;
  confirm(question: string, usual: boolean): Promise<boolean>;
  ask<T>(question: string, read: (answer: string) => T | undefined, how?: TextQuestion): Promise<T>;
  /** Says what is about to move, and waits for a person's word if there is one. */
  announce(motion: string): Promise<void>;
  begin(title: string): void;
  say(text: string): void;
  succeed(text: string): void;
  warn(text: string): void;
  progress(what: string, done: number, total: number): void;
}

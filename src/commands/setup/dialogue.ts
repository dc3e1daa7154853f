import type { Prompter } from '../answers.js';

export interface Choice<T> {
  readonly value: T;
  readonly label: string;
  readonly hint?: string;
}

export interface TextQuestion {
  /** The suggested answer, which `--yes` accepts. */
  readonly defaultAnswer?: string;
  /** The hint shown after an answer that cannot be read. */
  readonly expected?: string;
  /** Hides what is typed. */
  readonly secret?: boolean;
}

/** Thrown by a question that `--yes` cannot answer. The step is then skipped, and listed at the end. */
export class NeedsPerson extends Error {}

/** How the steps talk to a person. Ctrl-C in any question throws `Interrupted`. */
export interface Dialogue extends Prompter {
  /** False under `--yes`: each question then takes its default answer, and one with no default throws `NeedsPerson`. */
  readonly attended: boolean;
  choose<T>(question: string, choices: readonly Choice<T>[], defaultAnswer?: T): Promise<T>;
  confirm(question: string, defaultAnswer: boolean): Promise<boolean>;
  ask<T>(question: string, read: (answer: string) => T | undefined, how?: TextQuestion): Promise<T>;
  /** Says what is about to move, and waits for the user to agree unless `--yes` was given. */
  announce(motion: string): Promise<void>;
  begin(title: string): void;
  say(text: string): void;
  succeed(text: string): void;
  warn(text: string): void;
  progress(what: string, done: number, total: number): void;
}

import * as clack from '@clack/prompts';
import { type Choice, type Dialogue, NeedsPerson, type TextQuestion } from '../commands/setup/dialogue.js';
import { Interrupted } from '../core/errors.js';
import { clearProgress, progressBar } from './shared/progress.js';

/**
 * A dialogue on the terminal. Progress is not shown with clack's own bar, which ends the process at Ctrl-C before
 * a robot could be told to stop.
 */
export class Prompts implements Dialogue {
  private readonly common: clack.CommonOptions;

  constructor(
    title: string,
    readonly attended: boolean,
    output: NodeJS.WriteStream,
    signal: AbortSignal,
  ) {
    this.common = { output, signal };
    clack.intro(title, this.common);
  }

  async choose<T>(message: string, choices: readonly Choice<T>[], defaultAnswer?: T): Promise<T> {
    if (!this.attended) return required(defaultAnswer);
    const options = choices.map((choice, value) => ({ ...choice, value }));
    const initialValue = Math.max(
      0,
      choices.findIndex(({ value }) => value === defaultAnswer),
    );
    return choices[await this.answer(() => clack.select({ ...this.common, message, options, initialValue }))]
      .value;
  }

  async confirm(message: string, defaultAnswer: boolean): Promise<boolean> {
    return this.attended
      ? this.answer(() => clack.confirm({ ...this.common, message, initialValue: defaultAnswer }))
      : defaultAnswer;
  }

  async ask<T>(message: string, read: (answer: string) => T | undefined, how: TextQuestion = {}): Promise<T> {
    const { defaultAnswer, expected = 'That is not one of the answers.', secret } = how;
    if (!this.attended) return required(read(required(defaultAnswer)));
    const reading = (text = ''): T | undefined =>
      read((secret ? text : text.trim()) || (defaultAnswer ?? ''));
    const validate = (text?: string): string | undefined =>
      reading(text) === undefined ? expected : undefined;
    const options = {
      ...this.common,
      message,
      validate,
      placeholder: defaultAnswer,
      defaultValue: defaultAnswer,
    };
    return required(
      reading(await this.answer(() => (secret ? clack.password(options) : clack.text(options)))),
    );
  }

  async request(task: string): Promise<void> {
    if (!this.attended) throw new NeedsPerson();
    if (!(await this.confirm(`${task} Ready?`, true))) throw new Interrupted();
  }

  async announce(motion: string): Promise<void> {
    if (this.attended) await this.request(motion);
    else this.say(motion);
  }

  begin(title: string): void {
    this.print(clack.log.step, title);
  }

  say(text: string): void {
    this.print(clack.log.message, text);
  }

  succeed(text: string): void {
    this.print(clack.log.success, text);
  }

  warn(text: string): void {
    this.print(clack.log.warn, text);
  }

  progress(what: string, done: number, total: number): void {
    if (done < total) progressBar(what)(done, total);
  }

  end(text: string): void {
    const lines = text.split('\n');
    for (const line of lines.slice(0, -1)) this.warn(line);
    this.print(clack.outro, lines[lines.length - 1]);
  }

  private print(write: (text: string, options: clack.CommonOptions) => void, text: string): void {
    clearProgress();
    write(text, this.common);
  }

  private async answer<T>(prompt: () => Promise<T | typeof clack.CANCEL_SYMBOL>): Promise<T> {
    clearProgress();
    const answer = await prompt();
    if (clack.isCancel(answer)) throw new Interrupted();
    return answer;
  }
}

/** Under --yes a question with no default has no answer, and its step is skipped. */
function required<T>(answer: T | undefined): T {
  if (answer === undefined) throw new NeedsPerson();
  return answer;
}

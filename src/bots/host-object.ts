import { type Pen, penFor } from '../core/drawing.js';
import { messageOf } from '../core/errors.js';
import type { Bot } from '../core/game.js';
import { excerpt } from './excerpt.js';
import type { HostedBot, HostOptions, MoveCheck } from './hosted.js';
import { Inbox } from './inbox.js';
import { BotOutput } from './output.js';

/**
 * A bot that runs in twinrig's own process. The time limit applies to a promise that it returns, but cannot interrupt
 * its code.
 */
export class ObjectHost<View, Move> implements HostedBot<View, Move> {
  private readonly inbox: Inbox<unknown>;
  private readonly output = new BotOutput(undefined);
  private readonly pen: Pen = penFor((shape) => this.options.draw?.(shape));

  constructor(
    private readonly bot: Bot<View, unknown>,
    private readonly checkMove: MoveCheck<Move>,
    private readonly options: HostOptions,
  ) {
    this.inbox = new Inbox(options.lateLimit);
  }

  async ready(): Promise<void> {}

  act(view: View): Move | Promise<Move> {
    let answer: unknown;
    try {
      answer = this.bot.act(view, this.pen);
    } catch (error) {
      throw new Error(this.recordThrow(error));
    }
    return isThenable(answer) ? this.awaitMove(answer) : this.checkMove(answer);
  }

  stderr(): string {
    return this.output.tail();
  }

  async close(): Promise<void> {
    this.inbox.fail('was closed');
  }

  private async awaitMove(pending: PromiseLike<unknown>): Promise<Move> {
    const { timeLimit } = this.options;
    const { wanted } = this.inbox;
    pending.then(
      (answer) => this.inbox.put(answer, wanted),
      (error) => this.inbox.fail(this.recordThrow(error)),
    );
    return this.checkMove(await this.inbox.next(timeLimit));
  }

  private recordThrow(error: unknown): string {
    if (error instanceof Error && error.stack !== undefined) this.output.push(Buffer.from(error.stack));
    return `threw: ${excerpt(messageOf(error))}`;
  }
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | null | undefined)?.then === 'function';
}

import type { HostedMazeBot } from '../../bots/ituro/kit.js';
import { messageOf } from '../../core/errors.js';
import type { Outcome } from '../../core/game.js';
import type { MazeView } from '../../games/maze/view.js';
import type { Player } from './player.js';
import type { Referee } from './referee.js';

/** A seat filled by a hosted bot, which is present once it has started. */
export class BotPlayer implements Player {
  present = false;
  private nextMove: NodeJS.Immediate | undefined;

  constructor(
    private readonly seat: number,
    private readonly referee: Referee,
    private readonly bot: HostedMazeBot,
    onReady: () => void,
  ) {
    bot
      .ready(() => referee.view(seat))
      .then(() => {
        this.present = true;
        onReady();
      });
  }

  start(): void {
    this.askSoon(() => this.referee.view(this.seat));
  }

  respond(): void {
    const view = this.referee.view(this.seat);
    this.askSoon(() => view);
  }

  leave(_gameEnded: string, outcome: Outcome | undefined): Promise<void> {
    clearImmediate(this.nextMove);
    return this.bot.close(outcome && { outcome, view: () => this.referee.view(this.seat) });
  }

  /** On the event loop's next turn, so that sockets and signals are served between a quick bot's moves. */
  private askSoon(view: () => MazeView): void {
    this.nextMove = setImmediate(async () => {
      try {
        this.referee.submit(this.seat, await this.bot.act(view()));
      } catch (error) {
        this.referee.fail([this.seat], messageOf(error));
      }
    });
  }
}

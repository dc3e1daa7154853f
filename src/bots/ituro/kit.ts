import type { MazeMove, MazeView } from '../../games/maze/view.js';
import type { BotKit } from '../host.js';
import type { HostedBot } from '../hosted.js';
import { bundledMazeBots } from '../maze/index.js';
import { IturoHost } from './host.js';
import { checkMove, opponentOf } from './messages.js';
import { packView } from './packed-view.js';

export type HostedMazeBot = HostedBot<MazeView, MazeMove>;

/** Seat 0 is the cat's, and seat 1 the rat's. */
export function mazeKit(seat: number): BotKit<MazeView, MazeMove> {
  const opponent = opponentOf(seat);
  return {
    bundled: bundledMazeBots,
    checkMove,
    packing: { main: './ituro/module-main', pack: (view) => packView(view, opponent) },
    hostProgram: (command, options) => new IturoHost(command, opponent, options),
  };
}

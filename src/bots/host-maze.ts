import { extname } from 'node:path';
import type { Bot } from '../core/game.js';
import type { MazeMove, MazeView } from '../games/maze/view.js';
import { hostBot } from './host.js';
import type { HostedBot, HostOptions } from './hosted.js';
import {
  checkMove,
  GAME_STARTED,
  gameEnded,
  opponentOf,
  readMessage,
  WAIT_FOR_MOVE,
} from './ituro/messages.js';
import { moveResponse } from './ituro/move-response.js';
import { packView } from './ituro/packed-view.js';
import { bundledMazeBots } from './maze/index.js';

export type HostedMazeBot = HostedBot<MazeView, MazeMove>;

export interface MazeHostOptions extends HostOptions {
  /** 0 for the cat, 1 for the rat. */
  readonly seat: number;
}

// The script has this file's own ending: .js when built, .ts when run from source.
const MODULE_MAIN = new URL(`./ituro/module-main${extname(import.meta.url)}`, import.meta.url);

/** Starts a cat-and-rat bot. Whoever plays it closes it. */
export async function hostMazeBot(
  source: string | Bot<MazeView, MazeMove>,
  options: MazeHostOptions,
): Promise<HostedMazeBot> {
  const opponent = opponentOf(options.seat);
  return hostBot(
    source,
    {
      bundled: bundledMazeBots,
      module: { main: MODULE_MAIN, packView: (view) => packView(view, opponent), checkMove },
      program: {
        opening: GAME_STARTED,
        notYet: WAIT_FOR_MOVE,
        writeView: (view) => moveResponse(view, opponent),
        read: readMessage,
        closing: gameEnded,
      },
    },
    options,
  );
}

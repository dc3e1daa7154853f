import type { Bot } from '../../core/game.js';
import type { SoccerMove, SoccerView } from '../../games/soccer/view.js';
import { ballAfter, holdAt, rankInTeam, strike } from './running.js';

const KEEPER_DEPTH = 12;
const WINGER_LEAD = 25;

/** Waits behind the ball, where the opponents' shots go, and comes out only when it is nearest. */
function keeper(view: SoccerView): SoccerMove {
  const rank = rankInTeam(view);
  if (rank === 0) return strike(view);
  const { x, y } = ballAfter(view.ball, 8);
  return holdAt(view, { x: x - view.direction * KEEPER_DEPTH * rank, y });
}

/** Leaves the ball to the nearest two, and waits upfield and to one side to carry their shots on. */
function winger(view: SoccerView): SoccerMove {
  const rank = rankInTeam(view);
  if (rank < 2) return strike(view);
  const { x, y } = ballAfter(view.ball, 8);
  return holdAt(view, { x: x + view.direction * WINGER_LEAD * (rank - 1), y: y + (rank % 2 ? 5 : -5) });
}

export const bundledSoccerBots: Record<string, () => Bot<SoccerView, SoccerMove>> = {
  striker: () => ({ act: strike }),
  keeper: () => ({ act: keeper }),
  winger: () => ({ act: winger }),
};

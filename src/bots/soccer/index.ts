import type { Bot } from '../../core/game.js';
import type { SoccerSettings } from '../../games/soccer/settings.js';
import type { SoccerMove, SoccerView } from '../../games/soccer/view.js';
import { ballAfter, holdAt, rankInTeam, strike } from './skills.js';
import { type Topology, walled, wrapping } from './topology.js';

// As shares of the field's width.
const KEEPER_DEPTH = 0.12;
const WINGER_LEAD = 0.25;

/**
 * Waits behind the ball, where the opponents' shots go, and strikes only when no team mate can reach the ball sooner.
 */
function keeper(view: SoccerView, topology: Topology, width: number): SoccerMove {
  const rank = rankInTeam(view, topology);
  if (rank === 0) return strike(view, topology);
  const { x, y } = ballAfter(view.ball, 8);
  return holdAt(view, { x: x - view.direction * (KEEPER_DEPTH * width) * rank, y }, topology);
}

/** Leaves the ball to the nearest two players, and waits upfield and to one side to carry their shots on. */
function winger(view: SoccerView, topology: Topology, width: number): SoccerMove {
  const rank = rankInTeam(view, topology);
  if (rank < 2) return strike(view, topology);
  const { x, y } = ballAfter(view.ball, 8);
  return holdAt(
    view,
    { x: x + view.direction * (WINGER_LEAD * width) * (rank - 1), y: y + (rank % 2 ? 5 : -5) },
    topology,
  );
}

export function bundledSoccerBots(
  settings: SoccerSettings,
): Record<string, () => Bot<SoccerView, SoccerMove>> {
  const topology = settings.edges === 'walls' ? walled(settings) : wrapping(settings);
  return {
    striker: () => ({ act: (view) => strike(view, topology) }),
    keeper: () => ({ act: (view) => keeper(view, topology, settings.width) }),
    winger: () => ({ act: (view) => winger(view, topology, settings.width) }),
  };
}

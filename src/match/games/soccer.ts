import { soccerKit } from '../../bots/soccer/kit.js';
import { playerBounds, RADIUS, SMALLEST_FIELD } from '../../games/soccer/field.js';
import { createSoccerGame, type SoccerResult, type SoccerState } from '../../games/soccer/game.js';
import { type SoccerSettings, soccerSettings } from '../../games/soccer/settings.js';
import type { SoccerMove, SoccerView } from '../../games/soccer/view.js';
import type { Sketch } from '../../record/format.js';
import type { PlayOptions, Report } from '../options.js';
import type { GameDefinition } from './definition.js';
import { fenceAround, shrunk } from './fence.js';

export type SoccerOptions = PlayOptions<SoccerView, SoccerMove, SoccerSettings>;
export type SoccerReport = Report<SoccerResult>;

/** The bundled team of each size, from one a side up. */
const DEFAULT_TEAMS = [
  ['striker'],
  ['striker', 'keeper'],
  ['striker', 'winger', 'keeper'],
  ['striker', 'winger', 'winger', 'keeper'],
  ['striker', 'winger', 'winger', 'keeper', 'keeper'],
];

const looksOf = (teamSize: number): Sketch['looks'] => [
  ...Array.from({ length: 2 * teamSize }, (_, seat) => ({
    shape: 'player',
    label: String((seat % teamSize) + 1),
    team: Math.floor(seat / teamSize),
    radius: RADIUS,
  })),
  { shape: 'ball', radius: RADIUS },
];

export const soccer: GameDefinition<SoccerState, SoccerView, SoccerMove, SoccerResult> = {
  kind: 'game',
  name: 'soccer',
  truths: ['sim', 'robot'],

  setUp({ seed, settings }) {
    const game = createSoccerGame({ seed, settings: soccerSettings(settings) });
    const { players, width, height } = game.settings;
    const field = { width, height };
    const looks = looksOf(players);
    const starts = game.bodies(game.start());
    const stage = {
      seats: starts.map(({ id }) => id),
      starts,
      walls: fenceAround(field),
      field,
      pen: game.settings.edges === 'walls' ? playerBounds(field) : undefined,
      headed: false,
    };
    return {
      game,
      teams: { team1: game.seats.slice(0, players), team2: game.seats.slice(players) },
      defaultBots: [...DEFAULT_TEAMS[players - 1], ...DEFAULT_TEAMS[players - 1]],
      kit: () => soccerKit(game.settings),
      standIn: (state, seat) => state.players[seat].facing,
      stage: () => stage,
      smaller(share) {
        const less = shrunk(field, share);
        const isPlayable = less.width >= SMALLEST_FIELD.width && less.height >= SMALLEST_FIELD.height;
        return isPlayable ? `--set width=${less.width} --set height=${less.height}` : undefined;
      },
      sketch: ({ score }) => ({
        caption: score === 0 ? 'Level' : `Team ${score > 0 ? 1 : 2} leads by ${Math.abs(score)}`,
        looks,
      }),
    };
  },

  describe({ winner, ending, score = 0 }) {
    if (winner === null) return ['A draw.'];
    const goals = Math.abs(score);
    const margin = ending === 'golden-goal' ? 'in extra time' : `by ${goals} goal${goals === 1 ? '' : 's'}`;
    return [`Team ${score > 0 ? 1 : 2} won ${margin}.`];
  },
};

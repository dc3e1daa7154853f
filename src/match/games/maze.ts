import { mazeKit } from '../../bots/ituro/kit.js';
import { DEGREE, type Pose } from '../../core/geometry.js';
import type { Radians } from '../../core/units.js';
import type { MazeGame, MazeResult, MazeState } from '../../games/maze/game.js';
import type { MazeSettings } from '../../games/maze/settings.js';
import { gapBetween } from '../../games/maze/sweep.js';
import type { MazeMove, MazeView } from '../../games/maze/view.js';
import type { PlayOptions, Report } from '../options.js';
import { createMaze } from './create-maze.js';
import type { Choices, GameDefinition, GameInstance } from './definition.js';
import { smallerMaze } from './maze-fit.js';

export type MazeOptions = PlayOptions<MazeView, MazeMove, MazeSettings>;
export type MazeReport = Report<MazeResult>;

type Described = Pick<MazeReport, 'winner' | 'ending' | 'gap'>;

interface MazeInstance extends GameInstance<MazeState, MazeView, MazeMove, MazeResult> {
  readonly game: MazeGame;
}

export const maze = {
  kind: 'game',
  name: 'maze',
  truths: ['robot', 'sim'],
  takesArena: true,
  arenaSettings: ['size', 'cells', 'wallThickness'],
  setUp,
  describe: (result: Described) => [headline(result)],
} satisfies GameDefinition<MazeState, MazeView, MazeMove, MazeResult>;

function setUp(choices: Choices): MazeInstance {
  const game = createMaze(choices);
  return {
    game,
    defaultBots: ['cat', 'rat'],
    kit: mazeKit,
    stage: () => ({
      seats: game.seats,
      starts: game.bodies(game.start()),
      walls: game.walls,
      narrowestPassage: game.narrowestPassage,
    }),
    smaller: (share) => smallerMaze(choices, game, share),
    sketch: ({ players: [cat, rat] }) => ({
      caption: `${gapBetween(cat.pose, rat.pose, game.settings).toFixed(0)} units apart`,
      looks: game.seats.map((_, team) => ({ shape: 'player', team, radius: game.settings.bodyRadius })),
    }),
    rays(state, seat, sensed) {
      const { ranges, hitsOpponent, rig } = game.view(state, seat, sensed);
      return {
        ...rayFrameOf(state.players[seat].pose, game.settings),
        ranges: Array.from(ranges),
        hits: Array.from(hitsOpponent, (hit, ray) => hit || (rig?.measured[ray] === 0 ? 2 : 0)),
      };
    },
  };
}

/** Where a view's rays start, and the angle from each to the next, under the game's settings. */
export function rayFrameOf(
  pose: Pose,
  { rayFrame, rayDirection }: MazeSettings,
): { pose: Pose; angleStep: Radians } {
  return {
    pose: rayFrame === 'body' ? pose : { ...pose, heading: 0 },
    angleStep: rayDirection === 'clockwise' ? -DEGREE : DEGREE,
  };
}

function headline({ winner, ending, gap }: Described): string {
  if (ending === 'catch') return 'The cat caught the rat.';
  if (ending === 'time')
    return `Time is up. The rat won${gap === undefined ? '' : `, ${gap.toFixed(1)} units from the cat`}.`;
  if (winner === null) return 'The round is void.';
  return `The ${winner} won${ending === 'forfeit' ? ' by forfeit' : ''}.`;
}

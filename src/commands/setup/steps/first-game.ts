import { Interrupted } from '../../../core/errors.js';
import { gameCalled } from '../../../match/games/index.js';
import { play } from '../../../match/play.js';
import { usualGame } from '../../forecast/index.js';
import type { Step } from '../step.js';

const TURNS = 150;

export const firstGame: Step = {
  title: 'A first game',
  later:
    'Build the arena that "twinrig arena" draws, stand the robots on their starts, and run "twinrig play".',

  async run({ path, rig, dialogue, session, progress }) {
    const game = gameCalled(usualGame(rig));
    if (rig.room === undefined)
      await dialogue.request(
        `With no room, the arena must be built: see "twinrig arena --rig ${path}". Stand the robots on their starts.`,
      );
    const who =
      rig.robots.length === 1 ? 'The robot will drive to its start' : 'The robots will drive to their starts';
    await dialogue.announce(`${who}, and play ${TURNS} turns of the ${game.name} game.`);
    const { starts } = progress;
    // They are about to move from there.
    progress.starts = [];
    const { ending, turns, robots } = await play(game, {
      ...session,
      rig: path,
      starts,
      settings: { turns: TURNS },
      onWarning: session.warn,
      onTurn: (turn) => dialogue.progress('turns', turn, TURNS),
    });
    if (ending === 'interrupted') throw new Interrupted();
    const worst = Math.max(...robots.map(({ trackingRms }) => trackingRms));
    return `${turns} turns were played, within ${Math.round(1000 * worst * rig.scale)} mm RMS of the moves.`;
  },
};

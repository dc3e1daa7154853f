import { Interrupted } from '../../../core/errors.js';
import { millimetres } from '../../../core/format.js';
import { relative } from '../../../core/geometry.js';
import { gameCalled } from '../../../match/games/index.js';
import { play } from '../../../match/play.js';
import type { GameAdapter } from '../../../match/round/game-adapter.js';
import type { Observer } from '../../../match/round/observer.js';
import { defaultGame } from '../../game-fit.js';
import type { SetupContext } from '../context.js';
import type { Step } from '../step.js';
import { writtenPose } from '../written-pose.js';

const TURNS = 150;

export const firstGame: Step = {
  title: 'A first game',
  later:
    'Build the arena that "twinrig arena" draws, stand the robots on their starts, and run "twinrig play".',

  async run(setup) {
    const { path, rig, dialogue, session, progress } = setup;
    const game = gameCalled(defaultGame(rig));
    if (rig.room === undefined)
      await dialogue.request(
        `With no room, the arena must be built: see "twinrig arena --rig ${path}". Stand the robots on their starts.`,
      );
    const who =
      rig.robots.length === 1 ? 'The robot will drive to its start' : 'The robots will drive to their starts';
    await dialogue.announce(`${who}, and play ${TURNS} turns of the ${game.name} game.`);
    const { starts } = progress;
    // The robots are about to leave these poses, so a resumed run must not use them.
    progress.starts = [];
    const { ending, turns, robots } = await play(game, {
      ...session,
      rig: path,
      starts,
      observers: [savingFinalPoses(setup)],
      settings: { turns: TURNS },
      onWarning: session.warn,
      onTurn: (turn) => dialogue.progress('turns', turn, TURNS),
    });
    if (ending === 'interrupted') throw new Interrupted();
    const worst = Math.max(...robots.map(({ trackingRms }) => trackingRms));
    return `${turns} turns were played, within ${millimetres(worst * rig.scale, 0)} RMS of the moves.`;
  },
};

/** In a symmetrical room, saves where each real robot ends as its `start`, which is the next game's first guess. */
function savingFinalPoses(setup: SetupContext): Observer {
  let adapter: GameAdapter | undefined;
  return {
    start(_, robots) {
      adapter = robots;
    },
    stopped() {
      const room = adapter?.floor.room;
      if (!adapter || !room || adapter.session.twin) return;
      for (const [index, controller] of adapter.bridge.controllers.entries()) {
        const { dependsOnStart, lost } = controller.estimator;
        if (!dependsOnStart || lost) continue;
        const entry = adapter.session.entries[index];
        setup.editRobot(entry, {
          at: ['start'],
          value: writtenPose(relative(room.origin, controller.pose())),
        });
        setup.dialogue.warn(
          `The room looks the same from more than one place, so "start" in the rig file says where robot "${entry.id}" stands now. ` +
            'Put it back there before each game, or put a large box in one corner and run set-up again.',
        );
      }
    },
  };
}

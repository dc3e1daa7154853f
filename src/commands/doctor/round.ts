import { diagnose } from '../../calibrate/diagnosis.js';
import type { Rig } from '../../config/rig.js';
import { gameCalled } from '../../match/games/index.js';
import { setUp } from '../../match/round/setup.js';
import { roomFor } from '../../session/room-layout.js';
import { fitProblem, forecastRound, usualGame } from '../forecast/index.js';
import { type Check, finding } from './check.js';

const RIG = 'rig';

/** What can be said of a rig with no robot at hand: its file's mistakes, its arena, and how a round would go. */
export async function checkRound(rig: Rig): Promise<Check[]> {
  const mistakes = rig.robots.flatMap(({ id, nominal, model }) =>
    diagnose(nominal, model).map((mistake) => ({
      device: id,
      ...finding('rig file', 'ok', `The calibration makes up for a mistake. ${mistake}`),
    })),
  );
  const { lasts, words } = await forecastRound(rig);
  return [...mistakes, ...arenaOf(rig), { device: RIG, ...finding('round', lasts ? 'ok' : 'failed', words) }];
}

function arenaOf(rig: Rig): Check[] {
  const game = usualGame(rig);
  if (fitProblem(rig, game) !== undefined) return [];
  const { instance } = setUp(gameCalled(game), { rig: rig.path, loadedRig: rig });
  const { minX, minY, maxX, maxY } = instance.stage().walls.bounds;
  const size = [maxX - minX, maxY - minY].map((side) => (side * rig.scale).toFixed(2)).join(' × ');
  const detail = roomFor(rig)
    ? 'and fits the room'
    : 'and must be built; with "twinrig setup" it need not be';
  return [{ device: RIG, ...finding('arena', 'ok', `${size} m, ${detail}`) }];
}

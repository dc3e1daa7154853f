import { diagnose } from '../../calibrate/diagnosis.js';
import type { Rig } from '../../config/rig.js';
import { gameCalled } from '../../match/games/index.js';
import { setUp } from '../../match/round/setup.js';
import { roomFor } from '../../session/room-layout.js';
import { forecastRound } from '../forecast/index.js';
import { defaultGame, fitProblem } from '../game-fit.js';
import { type Check, checkResult } from './check.js';

const RIG = 'rig';

/** The checks that need no hardware: mistakes in the rig file, the arena's size, and a trial round on a twin. */
export async function checkRound(rig: Rig): Promise<Check[]> {
  const mistakes = rig.robots.flatMap(({ id, nominal, model }) =>
    diagnose(nominal, model).map((mistake) => ({
      device: id,
      ...checkResult('rig file', 'ok', `The calibration makes up for a mistake. ${mistake}`),
    })),
  );
  const { lasts, words } = await forecastRound(rig);
  return [
    ...mistakes,
    ...arenaOf(rig),
    { device: RIG, ...checkResult('round', lasts ? 'ok' : 'failed', words) },
  ];
}

function arenaOf(rig: Rig): Check[] {
  const game = defaultGame(rig);
  if (fitProblem(rig, game) !== undefined) return [];
  const { instance } = setUp(gameCalled(game), { rig: rig.path, loadedRig: rig });
  const { minX, minY, maxX, maxY } = instance.stage().walls.bounds;
  const size = [maxX - minX, maxY - minY].map((side) => (side * rig.scale).toFixed(2)).join(' × ');
  const detail = roomFor(rig)
    ? 'and fits the room'
    : 'and must be built; with "twinrig setup" it need not be';
  return [{ device: RIG, ...checkResult('arena', 'ok', `${size} m, ${detail}`) }];
}

import { Subscription } from 'rxjs';
import { DirectDrive } from '../../../bridge/direct-drive.js';
import { isLocalisedByCamera, whileSeen } from '../../../bridge/unseen.js';
import { SetupError } from '../../../calibrate/errors.js';
import { LidarReference } from '../../../calibrate/experiment/lidar-reference.js';
import { Manoeuvres } from '../../../calibrate/experiment/manoeuvres.js';
import { type FloorWiring, findWiringOnFloor } from '../../../calibrate/floor-wiring.js';
import { inability } from '../../../config/firmwares.js';
import type { RigRobot } from '../../../config/rig.js';
import { correctionsOf } from '../../../config/wiring-corrections.js';
import { HardwareError } from '../../../core/errors.js';
import { LIDARS } from '../../../core/lidar-models.js';
import { withRobot } from '../../../session/one-robot.js';
import { fitterFor } from '../../calibrate/measure.js';
import { trackerReference } from '../../calibrate/tracked-floor.js';
import { describeReport } from '../../wiring.js';
import type { SetupContext } from '../context.js';
import type { Step } from '../step.js';
import { surroundingsOf } from '../surroundings.js';

export const floorWiring: Step = {
  title: 'The first moves',
  perRobot: true,
  applies: ({ model }) => (model.lidar ?? model.marker) !== undefined && !inability(model.board, 'duty'),

  async run(setup, robot) {
    const { id, lidar, model } = robot;
    await setup.dialogue.announce(
      `Robot "${id}" will pivot a little on each wheel. It must stand on open floor, with nobody near it.`,
    );
    const { wiring, upsideDown } = await pivot(setup, robot);
    const corrections = correctionsOf(wiring);
    const mended = String(corrections) !== String(correctionsOf(model.wiring));
    if (mended)
      setup.editRobot(robot, {
        at: ['wiring'],
        value: Object.fromEntries(corrections.map((flag) => [flag, true])),
      });
    if (!upsideDown || !lidar) return `On the floor, ${describeReport({ corrections, mended })}`;
    const direction =
      (lidar.direction ?? LIDARS[lidar.model].direction) === 'clockwise' ? 'anticlockwise' : 'clockwise';
    setup.editRobot(robot, { at: ['lidar', 'direction'], value: direction });
    return `Its lidar turns ${direction}, seen from above: it is the other way up than the rig file said. The file is now corrected.`;
  },
};

async function pivot(setup: SetupContext, robot: RigRobot): Promise<FloorWiring> {
  const { layout, walls } = surroundingsOf(setup, robot);
  const model = { ...robot.model, wiring: undefined };
  const entry = { ...robot, model };
  const placed = layout && { ...layout, placed: [{ ...layout.placed[0], entry }] };
  const until = new Subscription();
  try {
    return await withRobot(
      setup.rig,
      entry,
      setup.session,
      async (session) => {
        const {
          robots: [board],
          clock,
          time,
        } = session;
        const direct = new DirectDrive(
          isLocalisedByCamera(model) ? whileSeen(board, model, clock, until) : board,
          clock,
          setup.options.signal,
        );
        const reference = model.lidar
          ? new LidarReference(board, clock, model, fitterFor(session, until), until)
          : trackerReference(session, until, walls);
        const manoeuvres = new Manoeuvres(board, direct, model, until);
        await time.until(direct.arm());
        return time.until(findWiringOnFloor(manoeuvres, reference, robot.model.wiring));
      },
      placed,
    );
  } catch (error) {
    throw error instanceof SetupError ? new HardwareError(`Robot "${robot.id}": ${error.message}`) : error;
  } finally {
    until.unsubscribe();
  }
}

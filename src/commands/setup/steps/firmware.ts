import type { Rig, RigRobot } from '../../../config/rig.js';
import { HardwareError } from '../../../core/errors.js';
import { askRevision, BOOT_TIME } from '../../../drivers/twinrig/identity.js';
import { REVISION } from '../../../protocol/messages.js';
import { emptyRoom } from '../../../session/empty-room.js';
import { RigSession } from '../../../session/session.js';
import { flash } from '../../flash.js';
import type { SetupContext } from '../context.js';
import type { Step } from '../step.js';

export const firmware: Step = {
  title: 'The firmware',
  perRobot: true,
  applies: ({ link, model: { board } }) =>
    link.type === 'serial' && board?.firmware === 'twinrig' && board.type !== 'esp32',

  async run(setup, robot) {
    const { dialogue, path, options } = setup;
    const revision = await revisionOf(setup, setup.rig, robot);
    if (revision !== undefined && revision >= REVISION) return 'Its board answers with the present firmware.';
    const state = revision === undefined ? "does not answer as twinrig's firmware" : 'has an older firmware';
    if (!(await dialogue.confirm(`Its board ${state}. Flash it? That replaces the sketch on it.`, true)))
      return `Its board ${state}, and was left so.`;
    try {
      const { bytes } = await flash({ rig: path, robot: robot.id, plugins: options.plugins });
      return `${bytes} bytes were written and verified.`;
    } catch (error) {
      if (revision === undefined || !(error instanceof HardwareError)) throw error;
      dialogue.warn(error.message);
      return 'Its board could not be flashed. The older firmware will do, if it still answers.';
    }
  },
};

async function revisionOf(setup: SetupContext, rig: Rig, robot: RigRobot): Promise<number | undefined> {
  const alone = { ...rig, tracker: undefined, sensor: undefined };
  const session = await RigSession.open(alone, emptyRoom([{ ...robot, lidar: undefined }]), setup.session);
  try {
    const link = session.links(robot.id, 'board');
    return link && (await askRevision(link, session.clock, BOOT_TIME));
  } finally {
    await session.disconnect();
  }
}

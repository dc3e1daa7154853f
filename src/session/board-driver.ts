import type { RigRobot } from '../config/rig.js';
import type { Clock } from '../core/clock.js';
import type { Link } from '../core/link.js';
import { Random } from '../core/random.js';
import type { Robot } from '../core/robot.js';
import { GuardedBoard } from '../drivers/hosted/guarded-board.js';
import { HostedRobot } from '../drivers/hosted/robot.js';
import { rosArduinoBridge } from '../drivers/ros-arduino-bridge.js';
import { connectTwinrig } from '../drivers/twinrig/index.js';
import type { Driver } from '../plugins/driver.js';

/**
 * Connects the driver for the firmware on a robot's board. Only twinrig's own firmware stays safe without the host; for
 * the others, `HostedRobot` does the same work on the host.
 */
export async function connectBoard(entry: RigRobot, link: Link, clock: Clock, seed: number): Promise<Robot> {
  const { id, model, driver } = entry;
  const hosted = async <Own>(plugin: Driver<Own>, options: Own): Promise<Robot> =>
    new HostedRobot(await GuardedBoard.connect(plugin, options, link, model, clock), model, clock);
  if (driver) return hosted(driver.plugin, driver.options);
  switch (model.board?.firmware) {
    case 'firmata':
      // johnny-five takes 0.2 s to load.
      return hosted((await import('../drivers/firmata/index.js')).firmata, model.board);
    case 'ros-arduino-bridge':
      return hosted(rosArduinoBridge, model.board);
    default:
      return connectTwinrig(link, model, clock, new Random(seed, `${id}/session`));
  }
}

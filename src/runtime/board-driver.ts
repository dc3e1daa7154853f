import type { Clock } from '../core/clock.js';
import type { Link } from '../core/link.js';
import { Random } from '../core/random.js';
import type { Robot } from '../core/robot.js';
import { connectTwinrig } from '../drivers/twinrig/index.js';
import type { RigRobot } from '../rig/rig.js';

/** The driver for the firmware on a robot's board. */
export async function connectBoard(entry: RigRobot, link: Link, clock: Clock, seed: number): Promise<Robot> {
  return connectTwinrig(link, entry.model, clock, new Random(seed, `${entry.id}/session`));
}

import type { Rig, RigRobot } from '../../config/rig.js';
import { InputError } from '../../core/errors.js';
import type { BySeat } from '../../core/game.js';
import { suggest } from '../../core/suggest.js';

/**
 * Assigns robots to seats. A robot takes the seat that the rig file gives it, else the seat of its own name, else the
 * first free one. Seats that are left over are simulated.
 */
export function seatRobots(rig: Rig, seats: readonly string[]): BySeat<RigRobot> {
  if (rig.robots.length > seats.length) {
    throw new InputError(
      `${rig.path}: ${rig.robots.length} robots cannot share this game's ${seats.length} seats, and one left ` +
        'standing on the floor would be in the way. Remove the spare ones from the file.',
    );
  }
  const names = seats.map((seat) => seat.toLowerCase());
  const seated: (RigRobot | undefined)[] = seats.map(() => undefined);
  for (const robot of rig.robots) {
    if (robot.seat === undefined) continue;
    const seat = names.indexOf(robot.seat.toLowerCase());
    const place = `${rig.path}: robot "${robot.id}"`;
    if (seat < 0)
      throw new InputError(`${place}: there is no seat "${robot.seat}". ${suggest(robot.seat, seats)}`);
    if (seated[seat]) throw new InputError(`${place}: seat "${robot.seat}" is taken. Give it another.`);
    seated[seat] = robot;
  }
  for (const robot of rig.robots) {
    const seat = names.indexOf(robot.id.toLowerCase());
    if (seat >= 0 && !seated.includes(robot)) seated[seat] ??= robot;
  }
  for (const robot of rig.robots) {
    if (!seated.includes(robot)) seated[seated.indexOf(undefined)] = robot;
  }
  return seated;
}

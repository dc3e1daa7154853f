// --mirror names the bodies that a rig's robots play.
import type { Rig } from '../../config/rig.js';
import { InputError } from '../../core/errors.js';
import { suggest } from '../../core/suggest.js';
import { quote } from '../../files/user-file.js';

/** The rig with its first robots in these seats. */
export function reseated(rig: Rig | undefined, seats: readonly string[] = []): Rig | undefined {
  if (seats.length > (rig?.robots.length ?? 0)) {
    throw new InputError(
      `--mirror names ${seats.length} of the bodies, and there are ${rig?.robots.length ?? 'no'} robots. Give a rig with a robot for each.`,
    );
  }
  if (!rig) return undefined;
  return {
    ...rig,
    robots: rig.robots.map((robot, index) => ({ ...robot, seat: seats[index] ?? robot.seat })),
  };
}

/** Refuses a body that `--mirror` names and the game lacks, which would otherwise be blamed on the rig file. */
export function checkMirrored(named: readonly string[], seats: readonly string[]): void {
  const unknown = named.find((name) => !seats.some((seat) => seat.toLowerCase() === name.toLowerCase()));
  if (unknown !== undefined)
    throw new InputError(`--mirror: there is no body ${quote(unknown)}. ${suggest(unknown, seats)}`);
}

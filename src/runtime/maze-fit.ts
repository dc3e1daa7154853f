import { InputError } from '../core/errors.js';
import type { Metres } from '../core/units.js';
import type { MazeGame } from '../games/maze/game.js';
import type { Rig } from '../rig/rig.js';

/** Robots are stopped a little short of their clearance, since they creep up on it. */
const SLACK: Metres = 0.004;

/** Refuses a rig whose robots could not get through the maze, or would be held apart before a catch. */
export function checkMazeFit(rig: Rig, game: MazeGame): void {
  const refuse = (needed: Metres, units: number, cause: string, otherFix: string): void => {
    if (needed <= units * rig.scale) return;
    const scale = Math.ceil((needed / units) * 10_000) / 10;
    throw new InputError(
      `${rig.path}: at ${mm(rig.scale)} a unit, ${cause} Set "scale: ${scale} mm" or more in the rig file, or ${otherFix}.`,
    );
  };

  for (const { id, model } of rig.robots) {
    const needed = 2 * (model.radius + model.limits.clearance) + SLACK;
    const passage = mm(game.narrowestPassage * rig.scale);
    const cause = `the maze's passages are ${passage} wide, and robot "${id}" needs ${mm(needed)} with its clearance.`;
    refuse(needed, game.narrowestPassage, cause, 'widen the passages with --set size=N');
  }

  if (rig.robots.length < 2) return;
  const [a, b] = rig.robots.map((robot) => robot.model);
  const needed = a.radius + b.radius + Math.max(a.limits.clearance, b.limits.clearance) + 2 * SLACK;
  const catchDistance = 2 * game.settings.bodyRadius + game.settings.catchGap;
  const cause =
    `a catch is made with centres ${mm(catchDistance * rig.scale)} apart, but "${a.id}" and "${b.id}" must stay ` +
    `${mm(needed)} apart so as not to touch.`;
  refuse(needed, catchDistance, cause, 'allow a longer catch with --set catchGap=N');
}

function mm(length: Metres): string {
  return `${Math.round(length * 10_000) / 10} mm`;
}

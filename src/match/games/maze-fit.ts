import type { Rig } from '../../config/rig.js';
import { wallMarginOf } from '../../control/map-error.js';
import { InputError } from '../../core/errors.js';
import { millimetres } from '../../core/format.js';
import type { MazeGrid } from '../../core/maze-grid.js';
import type { Metres } from '../../core/units.js';
import type { MazeGame } from '../../games/maze/game.js';
import type { MazeSettings } from '../../games/maze/settings.js';
import { passageOf, STEERING_MARGIN, sizeFor } from '../../games/maze/world.js';
import type { Choices } from './definition.js';

/**
 * Added to the clearance, since collision avoidance approaches that limit asymptotically and stops a little before it.
 */
const SLACK: Metres = 0.004;

/**
 * The rig's widest robot, and the passage width that it needs, with its clearance and the margin for walls built by
 * hand.
 */
export function widestOf(rig: Rig): { readonly id: string; readonly width: Metres } {
  return rig.robots
    .map(({ id, model }) => ({
      id,
      width: 2 * (model.radius + model.limits.clearance + wallMarginOf(model)) + SLACK,
    }))
    .reduce((a, b) => (b.width > a.width ? b : a));
}

/**
 * Refuses a grid maze whose passages are too narrow for the robots. The advice is a larger scale or world, since a maze
 * stretches to fill it.
 */
export function checkMazeFit(rig: Rig, grid: MazeGrid, settings: MazeSettings): void {
  const { id, width } = widestOf(rig);
  const passage = Math.max(0, passageOf(grid, settings));
  if (width <= passage * rig.scale) return;
  const world = `the world with --set size=${sizeFor(grid, settings, width / rig.scale)}.`;
  throw new InputError(
    `At ${millimetres(rig.scale)} a unit this maze's passages are ${millimetres(passage * rig.scale)} wide, and robot "${id}" needs ${millimetres(width)} ` +
      `with its clearance. ${passage > 0 ? `${setScale(rig, width / passage)}, or enlarge ${world}` : `Enlarge ${world}`}`,
  );
}

/** The flags for a maze of no more than `share` of this one's size, with as many of its cells as robots fit in. */
export function smallerMaze(
  { rig, arena = rig?.arena }: Choices,
  game: MazeGame,
  share: number,
): string | undefined {
  const { settings, grid } = game;
  if (!rig || !grid) return undefined;
  const { wallThickness, bodyRadius } = settings;
  const size = Math.floor(share * (settings.size + wallThickness) - wallThickness);
  const cellsFor = (widths: number): number =>
    Math.floor(size / (widths * Math.max(2 * bodyRadius, widestOf(rig).width / rig.scale) + wallThickness));
  // Passages two bodies wide play better, but narrower ones are accepted to get at least three cells a side.
  const cells = Math.max(cellsFor(2), Math.min(3, cellsFor(STEERING_MARGIN)));
  if (cells >= Math.max(grid.columns, grid.rows)) return `--set size=${size}`;
  return arena === undefined && cells >= 2 ? `--set size=${size} --set cells=${cells}` : undefined;
}

/**
 * Refuses a floor plan whose narrowest `passage`, in units, is too narrow for the robots or the players. A plan has a
 * fixed size in metres.
 */
export function checkFloorFit(
  rig: Rig | undefined,
  scale: Metres,
  passage: number,
  settings: MazeSettings,
): void {
  if (passage === 0)
    throw new InputError("No way leads from the cat's start to the rat's. Move one, or open a wall.");
  const narrows = `The way from the cat's start to the rat's narrows to ${millimetres(passage * scale)}`;
  const robot = rig && widestOf(rig);
  if (robot && robot.width > passage * scale) {
    const times = Math.ceil((100 * robot.width) / (passage * scale)) / 100;
    throw new InputError(
      `${narrows}, and robot "${robot.id}" needs ${millimetres(robot.width)} with its clearance. Build the arena at a scale of ${times} times this size or more, or use smaller robots.`,
    );
  }
  if (passage <= 2 * settings.bodyRadius) {
    throw new InputError(
      `${narrows}, and at ${millimetres(scale)} a unit a player is ${millimetres(2 * settings.bodyRadius * scale)} wide. Shrink the players with --set bodyRadius=${Math.floor(passage * 4) / 10}.`,
    );
  }
}

/** Refuses robots that collision avoidance would keep too far apart for a catch. */
export function checkCatchFit(rig: Rig, { bodyRadius, catchGap }: MazeSettings): void {
  if (rig.robots.length < 2) return;
  const [a, b] = rig.robots.map((robot) => robot.model);
  const needed = a.radius + b.radius + Math.max(a.limits.clearance, b.limits.clearance) + 2 * SLACK;
  const catchDistance = 2 * bodyRadius + catchGap;
  if (needed <= catchDistance * rig.scale) return;
  throw new InputError(
    `At ${millimetres(rig.scale)} a unit a catch is made with centres ${millimetres(catchDistance * rig.scale)} apart, but "${a.id}" and "${b.id}" ` +
      `must stay ${millimetres(needed)} apart so as not to touch. ${setScale(rig, needed / catchDistance)}, or allow a longer catch with --set catchGap=N.`,
  );
}

function setScale(rig: Rig, least: Metres): string {
  return `Set "scale: ${Math.ceil(least * 10_000) / 10} mm" or more in ${rig.path}`;
}

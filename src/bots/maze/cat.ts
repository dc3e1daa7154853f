import { distance, type Point } from '../../core/geometry.js';
import { MOVES_PER_PLAN, type Strategy } from './navigator.js';

/**
 * In units. Once the cat is this close to the rat's last known position and does not see it, it gives that position up.
 */
const ARRIVED = 12;

/** Drives to the rat's last known position, which at first is the opposite corner, and explores the maze from there. */
export function hunting(): Strategy {
  let lastKnown: Point | undefined;
  let hasStarted = false;
  return (planner, here, rat) => {
    if (!hasStarted) lastKnown = { x: -here.x, y: -here.y };
    hasStarted = true;
    if (rat && rat.movesAgo <= MOVES_PER_PLAN) lastKnown = rat.at;
    else if (lastKnown && distance(here, lastKnown) < ARRIVED) lastKnown = undefined;

    const route = lastKnown ? planner.towards(here, lastKnown) : [];
    if (route.length > 0) return route;
    lastKnown = undefined;
    return planner.exploring(here);
  };
}

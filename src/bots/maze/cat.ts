import { distance, type Point } from '../../core/geometry.js';
import { MOVES_PER_PLAN, type Strategy } from './navigator.js';

/** This close to where the rat should be, and not seeing it, the cat knows that it has gone. */
const ARRIVED = 12;

/** Makes for where the rat was last seen, at first the opposite corner, and searches the maze from there. */
export function hunting(): Strategy {
  let lead: Point | undefined;
  let hasStarted = false;
  return (planner, here, rat) => {
    if (!hasStarted) lead = { x: -here.x, y: -here.y };
    hasStarted = true;
    if (rat && rat.movesAgo <= MOVES_PER_PLAN) lead = rat.at;
    else if (lead && distance(here, lead) < ARRIVED) lead = undefined;

    const route = lead ? planner.towards(here, lead) : [];
    if (route.length > 0) return route;
    lead = undefined;
    return planner.exploring(here);
  };
}

import type { Strategy } from './navigator.js';

/** How many moves the rat keeps running after it last saw the cat. */
const FLEE_MOVES = 200;

/** Flees from the cat's last known position. Otherwise it explores, so as to know its escape routes. */
export function fleeing(): Strategy {
  return (planner, here, cat) =>
    cat && cat.movesAgo < FLEE_MOVES ? planner.awayFrom(here, cat.at) : planner.exploring(here);
}

import { HardwareError } from '../../core/errors.js';
import { distance, type Point } from '../../core/geometry.js';
import type { GameAdapter } from '../../match/round/game-adapter.js';
import type { Observer } from '../../match/round/observer.js';

const TURNS = 100;
/** In footprint radii: a robot that is this unsure of its place keeps so wide of walls that it finds no way on. */
const UNSURE = 0.2;

/** A robot that is as good as lost, though nothing has stopped it. */
export class HemmedIn extends HardwareError {
  constructor(
    id: string,
    readonly since: number,
  ) {
    super(`Robot "${id}": It is lost: its pose is too uncertain for it to pass between the walls.`);
  }
}

/** Ends a round in which a robot that is unsure of its place gets no further. Standing still, it would seem to last. */
export function watchForHemmedIn(): Observer {
  let adapter: GameAdapter | undefined;
  const stays: { place: Point; since: number }[] = [];
  return {
    start(_, robots) {
      adapter = robots;
    },
    turn({ turn }) {
      for (const [index, controller] of (adapter?.bridge.controllers ?? []).entries()) {
        const { model, estimator } = controller;
        const place = controller.pose();
        if (!stays[index] || distance(place, stays[index].place) > 2 * model.radius)
          stays[index] = { place, since: turn };
        const { since } = stays[index];
        if (turn - since >= TURNS && estimator.positionStdDev > UNSURE * model.radius)
          throw new HemmedIn(model.id, since);
      }
    },
  };
}

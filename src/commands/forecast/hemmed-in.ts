import { HardwareError } from '../../core/errors.js';
import { distance, type Point } from '../../core/geometry.js';
import type { GameAdapter } from '../../match/round/game-adapter.js';
import type { Observer } from '../../match/round/observer.js';

const TURNS = 100;
/** In footprint radii: a robot that is this unsure of its place keeps so wide of walls that it finds no way on. */
const UNSURE = 0.2;
const COMPANY = 5;
/** Of the speed that it wants, the share that keeping clear takes from a robot that is held. */
const HELD = 0.05;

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
  const stays: { place: Point; since: number; wanted: number; changed: number }[] = [];
  return {
    start(_, robots) {
      adapter = robots;
    },
    turn({ turn }) {
      const { controllers = [] } = adapter?.bridge ?? {};
      const places = controllers.map((controller) => controller.pose());
      for (const [index, { model, estimator }] of controllers.entries()) {
        const place = places[index];
        const { wanted, changed } = adapter?.coupling.interference[index] ?? { wanted: 0, changed: 0 };
        // It may be another robot that holds it up.
        const hasCompany = places.some(
          (other) => other !== place && distance(other, place) < COMPANY * model.radius,
        );
        if (!stays[index] || hasCompany || distance(place, stays[index].place) > 2 * model.radius)
          stays[index] = { place, since: turn, wanted, changed };
        const stay = stays[index];
        const isHeld = changed - stay.changed > HELD * (wanted - stay.wanted);
        if (turn - stay.since >= TURNS && isHeld && estimator.positionStdDev > UNSURE * model.radius)
          throw new HemmedIn(model.id, stay.since);
      }
    },
  };
}

import { HardwareError } from '../../core/errors.js';
import { distance, type Point } from '../../core/geometry.js';
import type { GameAdapter } from '../../match/round/game-adapter.js';
import type { Observer } from '../../match/round/observer.js';

const STUCK_TURNS = 100;
/**
 * With a position standard deviation above this, in footprint radii, a robot keeps so far from walls that no gap
 * fits.
 */
const UNCERTAIN_RADII = 0.2;
const NEIGHBOUR_RADII = 5;
/** A robot is held back if collision avoidance takes this fraction of its commanded speed. */
const HELD_FRACTION = 0.05;

/** A robot cannot move on because its pose is too uncertain, though it has not been declared lost. */
export class StuckError extends HardwareError {
  constructor(
    id: string,
    readonly since: number,
  ) {
    super(`Robot "${id}": It is lost: its pose is too uncertain for it to pass between the walls.`);
  }
}

/** Ends a round in which an uncertain robot makes no progress. By standing still it would otherwise seem to last. */
export function watchForStuckRobots(): Observer {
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
        // Next to another robot, that one may be the obstacle.
        const hasNeighbour = places.some(
          (other) => other !== place && distance(other, place) < NEIGHBOUR_RADII * model.radius,
        );
        if (!stays[index] || hasNeighbour || distance(place, stays[index].place) > 2 * model.radius)
          stays[index] = { place, since: turn, wanted, changed };
        const stay = stays[index];
        const isHeld = changed - stay.changed > HELD_FRACTION * (wanted - stay.wanted);
        if (
          turn - stay.since >= STUCK_TURNS &&
          isHeld &&
          estimator.positionStdDev > UNCERTAIN_RADII * model.radius
        )
          throw new StuckError(model.id, stay.since);
      }
    },
  };
}

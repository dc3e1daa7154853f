import { nearestShare } from '../../core/face.js';
import { norm, type Point } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import type { Walls } from '../../core/walls.js';

const MAX_ITERATIONS = 200;
const OVERLAP_TOLERANCE: Metres = 1e-4;

/** The nearest place to `point` where a disc is clear of the walls. */
export function nearestFreePoint(point: Point, radius: Metres, walls: Walls): Point {
  let place = point;
  for (const face of walls.near(point.x, point.y, radius)) {
    const share = nearestShare(place.x, place.y, face);
    const x = place.x - face.ax - share * (face.bx - face.ax);
    const y = place.y - face.ay - share * (face.by - face.ay);
    const range = norm(x, y);
    const outwards = range > 0 && range < radius ? radius / range - 1 : 0;
    place = { x: place.x + x * outwards, y: place.y + y * outwards };
  }
  return place;
}

/** Moves discs off each other and the walls, by iterated projection: bodies may overlap, and robots cannot. */
export function separateDiscs(
  points: readonly Point[],
  radii: readonly Metres[],
  walls: Walls,
  wallMargins: readonly Metres[],
): Point[] {
  const places = [...points];
  for (
    let iteration = 0, worst = Infinity;
    iteration < MAX_ITERATIONS && worst > OVERLAP_TOLERANCE;
    iteration++
  ) {
    worst = 0;
    for (let a = 0; a < places.length; a++) {
      for (let b = 0; b < a; b++) {
        const [x, y] = [places[a].x - places[b].x, places[a].y - places[b].y];
        const overlap = radii[a] + radii[b] - norm(x, y);
        if (overlap <= 0) continue;
        worst = Math.max(worst, overlap);
        // Separate coincident discs in different directions, or they would end up in a row.
        const angle = x === 0 && y === 0 ? a + b : Math.atan2(y, x);
        const [dx, dy] = [(Math.cos(angle) * overlap) / 2, (Math.sin(angle) * overlap) / 2];
        places[a] = { x: places[a].x + dx, y: places[a].y + dy };
        places[b] = { x: places[b].x - dx, y: places[b].y - dy };
      }
    }
    for (const [index, place] of places.entries())
      places[index] = nearestFreePoint(place, radii[index] + wallMargins[index], walls);
  }
  return places;
}

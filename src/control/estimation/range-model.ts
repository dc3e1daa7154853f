import { type Face, nearestShare, rayToFace } from '../../core/face.js';
import { norm, type Point, type Pose } from '../../core/geometry.js';
import type { Metres, Radians } from '../../core/units.js';
import type { Walls } from '../../core/walls.js';

/** A reading that the map could give a range sensor. */
export interface Echo {
  readonly range: Metres;
  /** Where it would come from. */
  readonly point: Point;
  /** The Jacobian of the range, with respect to the sensor's x, y and heading. */
  readonly slope: readonly [number, number, number];
}

/**
 * Limits on the angle of incidence. Infrared is unreliable within 12° of a wall's plane, and sound glances off
 * within 35°.
 */
const MIN_COSINE = { ray: 0.2, cone: 0.57 };

/** The nearest point inside the beam of each face within `reach`, where the sensor can see it. */
export function expectedEchoes(walls: Walls, sensor: Pose, beam: Radians, reach: Metres): Echo[] {
  const [middleX, middleY] = [Math.cos(sensor.heading), Math.sin(sensor.heading)];
  const faces = walls.near(
    sensor.x + (middleX * reach) / 2,
    sensor.y + (middleY * reach) / 2,
    reach * (0.5 + beam / 2),
  );
  const echoes: Echo[] = [];
  for (const face of faces) {
    const facing = (face.ax - sensor.x) * (face.by - face.ay) - (face.ay - sensor.y) * (face.bx - face.ax);
    const echo = facing > 0 ? echoOf(face, sensor, beam) : undefined;
    if (!echo || echo.range > reach) continue;
    const [dx, dy] = [(echo.point.x - sensor.x) / echo.range, (echo.point.y - sensor.y) / echo.range];
    if (walls.cast(sensor.x, sensor.y, dx, dy) > echo.range - 1e-6) echoes.push(echo);
  }
  return echoes;
}

function echoOf(face: Face, { x, y, heading }: Pose, beam: Radians): Echo | undefined {
  const [ex, ey] = [face.bx - face.ax, face.by - face.ay];
  const share = nearestShare(x, y, face);
  const point = { x: face.ax + share * ex, y: face.ay + share * ey };
  const range = norm(point.x - x, point.y - y);
  const [towardsX, towardsY] = [(point.x - x) / range, (point.y - y) / range];
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  const aside = Math.atan2(cos * towardsY - sin * towardsX, cos * towardsX + sin * towardsY);
  if (Math.abs(aside) < beam / 2) return { range, point, slope: [-towardsX, -towardsY, 0] };

  // The face's nearest point is outside the beam, so the beam's edge on that side meets it first.
  const edge = heading + (Math.sign(aside) * beam) / 2;
  const [dx, dy] = [Math.cos(edge), Math.sin(edge)];
  const slant = rayToFace(x, y, dx, dy, face);
  const length = norm(ex, ey);
  const [nx, ny] = [-ey / length, ex / length];
  const cosine = -(dx * nx + dy * ny);
  if (slant === Infinity || cosine < MIN_COSINE[beam > 0 ? 'cone' : 'ray']) return undefined;
  return {
    range: slant,
    point: { x: x + slant * dx, y: y + slant * dy },
    slope: [nx / cosine, ny / cosine, (slant * (dx * ny - dy * nx)) / cosine],
  };
}

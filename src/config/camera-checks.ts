import { distance, type Point } from '../core/geometry.js';
import type { Problem } from '../files/checked-file.js';
import type { KeyPath } from '../files/yaml-document.js';
import { type Camera, FAMILIES } from './camera.js';
import type { SensorEntry } from './sensor-schema.js';

/** Checks the ids, places and heights of the floor markers and the robots' markers. */
export function* cameraProblems(robots: readonly SensorEntry[], camera: Camera): Generator<Problem> {
  const { size, places } = camera.floorMarkers;
  const list = ['tracker', 'camera', 'floorMarkers', 'places'];
  for (const [index, place] of places.entries()) {
    const earlier = places.slice(0, index);
    const overlapped = earlier.find((other) => distance(other, place) < size);
    yield* idProblems(place.id, earlier, camera, [...list, index, 'id']);
    if (overlapped)
      yield { at: [...list, index], message: `This lies on marker ${overlapped.id}. Check its x and y.` };
  }
  if (breadthOf(places) < 2 * size)
    yield { at: list, message: 'These lie nearly in a line. Spread them round the edge of the floor.' };

  for (const [index, { marker }] of robots.entries()) {
    const at = ['robots', index, 'marker'];
    if (typeof marker?.id !== 'number' || marker.height === undefined) {
      const example = `{ id: ${10 + index}, size: 80 mm, height: 80 mm }`;
      yield {
        at,
        message: `A camera needs this marker's number and its height above the floor. Write them as ${example}.`,
      };
      continue;
    }
    yield* idProblems(marker.id, places, camera, [...at, 'id']);
    if (marker.height > camera.height / 2)
      yield { at: [...at, 'height'], message: "This is over half of the camera's height. Check both." };
  }
}

function* idProblems(
  id: number,
  taken: readonly { readonly id: number }[],
  { family }: Camera,
  at: KeyPath,
): Generator<Problem> {
  if (id >= FAMILIES[family])
    yield { at, message: `The family ${family} has the ids 0 to ${FAMILIES[family] - 1}. Pick one of them.` };
  else if (taken.some((other) => other.id === id))
    yield { at, message: `A floor marker already has the id ${id}. Give each marker its own.` };
}

/** The greatest distance of any point from the line through the two points that are farthest apart. */
function breadthOf(points: readonly Point[]): number {
  const pairs = points.flatMap((a) => points.map((b) => [a, b]));
  const [a, b] = pairs.reduce((most, pair) =>
    distance(pair[0], pair[1]) > distance(most[0], most[1]) ? pair : most,
  );
  const areas = points.map(({ x, y }) => Math.abs((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)));
  return Math.max(...areas) / distance(a, b);
}

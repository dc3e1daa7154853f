import { norm } from '../core/geometry.js';
import type { Metres } from '../core/units.js';
import type { Problem } from '../files/checked-file.js';
import { quote } from '../files/user-file.js';
import { cameraProblems } from './camera-checks.js';
import { type SensorEntry, sensorsOf } from './sensor-schema.js';
import type { Tracker } from './sensors.js';

interface Entry extends SensorEntry {
  readonly footprint: Metres;
}

/** Checks a rig's range sensors, markers and tracker against its robots. */
export function sensorProblems(robots: readonly Entry[], tracker?: Tracker): Problem[] {
  const problems = robots.flatMap((robot, index) => [...rangeSensorProblems(robot, index)]);
  const markers = robots.map((robot) => sensorsOf(robot, {}).marker?.id ?? robot.id);
  robots.forEach(({ marker }, index) => {
    const at = ['robots', index, marker ? 'marker' : 'id'];
    const first = markers.indexOf(markers[index]);
    if (marker && !tracker)
      problems.push({ at, message: 'Nothing sees this marker. Give the rig a "tracker", or remove it.' });
    else if (tracker && first < index) {
      const message = `Robot "${robots[first].id}" already has the marker ${quote(markers[index])}. Give each its own.`;
      problems.push({ at, message });
    }
  });
  return tracker?.camera ? [...problems, ...cameraProblems(robots, tracker.camera)] : problems;
}

function* rangeSensorProblems(robot: Entry, index: number): Generator<Problem> {
  for (const [place, { mount, nearest, farthest }] of sensorsOf(robot).rangeSensors.entries()) {
    const at = ['robots', index, 'rangeSensors', place];
    if (norm(mount.x, mount.y) > robot.footprint / 2 + 1e-9)
      yield {
        at,
        message: 'This sensor is outside the footprint. Check its x and y, or widen the footprint.',
      };
    if (nearest >= farthest)
      yield { at, message: 'This sensor could measure nothing. Make "farthest" more than "nearest".' };
  }
}

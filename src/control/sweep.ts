import { compose, type Pose, relative } from '../core/geometry.js';
import type { ScanSample } from '../core/robot.js';
import type { Metres, Seconds } from '../core/units.js';

/** One lidar return, and where the sensor was when it was taken. */
export interface Beam {
  readonly x: Metres;
  readonly y: Metres;
  readonly sensorX: Metres;
  readonly sensorY: Metres;
  readonly range: Metres;
}

/**
 * A sweep's returns in the frame that the robot had at `time`. A sweep lasts 100 ms, in which a robot can
 * turn 30°, so each reading is placed by the odometry of its own moment.
 */
export function straighten(
  samples: readonly ScanSample[],
  mount: Pose,
  odometryAt: (time: Seconds) => Pose,
  time: Seconds,
): Beam[] {
  const frame = odometryAt(time);
  const beams: Beam[] = [];
  for (const { ranges, angle, angleStep, timeStep, time: start } of samples) {
    const steps = Math.max(1, ranges.length - 1);
    const first = compose(relative(frame, odometryAt(start)), mount);
    const last = compose(relative(frame, odometryAt(start + steps * timeStep)), mount);
    const turnStep = angleStep + relative(first, last).heading / steps;
    const [stepCos, stepSin] = [Math.cos(turnStep), Math.sin(turnStep)];
    let dx = Math.cos(first.heading + angle);
    let dy = Math.sin(first.heading + angle);
    for (let reading = 0; reading < ranges.length; reading++) {
      const range = ranges[reading];
      const sensorX = first.x + ((last.x - first.x) * reading) / steps;
      const sensorY = first.y + ((last.y - first.y) * reading) / steps;
      if (range > 0)
        beams.push({ x: sensorX + range * dx, y: sensorY + range * dy, sensorX, sensorY, range });
      const turnedX = dx * stepCos - dy * stepSin;
      dy = dx * stepSin + dy * stepCos;
      dx = turnedX;
    }
  }
  return beams;
}

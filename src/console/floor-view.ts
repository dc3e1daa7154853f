// What is drawn of a run that has no game: the robots themselves, and what their lidars see.
import type { Entry, Run } from '../record/format.js';
import type { Frame, RobotState, Scan } from './messages.js';

/** In game units. Beams that measured nothing are left out. */
export function scanOf(
  { of, pose, angle, angleStep, ranges, turned = 0 }: Entry<'scan'>,
  scale: number,
): Scan {
  const tenths = (metres: number): number => Math.round((10 * metres) / scale) / 10;
  const points = ranges.flatMap((range, beam) => {
    const bearing = pose.heading + angle + beam * angleStep + turned * (beam / ranges.length - 0.5);
    return range > 0
      ? [tenths(pose.x + range * Math.cos(bearing)), tenths(pose.y + range * Math.sin(bearing))]
      : [];
  });
  return { of, points };
}

/**
 * With no map, every robot that has no start takes its own position as the origin, and they would be drawn on top
 * of each other. So only those that were `driven` or are tracked are drawn, or else the first.
 */
export function bodiesOf(
  { rig, scale }: Run,
  states: readonly RobotState[],
  driven: ReadonlySet<string>,
): Pick<Frame, 'bodies' | 'sketch'> {
  const robots = rig?.robots ?? [];
  const drawn = robots.flatMap((robot, team) => {
    const { id, start, calibration } = robot;
    const pose = states.find((state) => state.id === id)?.pose;
    const stacked = robots.filter((other) => other.start?.x === start?.x && other.start?.y === start?.y);
    const hasOwnPose = driven.has(id) || calibration.marker !== undefined;
    const representsStack = stacked[0] === robot && !stacked.some((other) => driven.has(other.id));
    const look = { shape: 'player', team, radius: calibration.radius / scale };
    return pose && (hasOwnPose || representsStack) ? { body: { id, ...pose }, look } : [];
  });
  return {
    bodies: drawn.map(({ body }) => body),
    sketch: { caption: '', looks: drawn.map(({ look }) => look) },
  };
}

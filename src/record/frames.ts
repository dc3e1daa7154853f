// A robot's frames, named as REP 105 has them. A `prefix` tells several robots' apart.
import type { Pose } from '../core/geometry.js';
import type { RecordedRobot } from './format.js';

/** The pose of the frame `child` in the frame `parent`. */
export interface FrameLink {
  readonly parent: string;
  readonly child: string;
  readonly pose: Pose;
}

export const baseFrame = (prefix: string): string => `${prefix}base_link`;
export const lidarFrame = (prefix: string): string => `${prefix}laser`;
export const rangeFrame = (prefix: string, sensor: number): string => `${prefix}range_${sensor}`;

export function sensorFrames(
  { calibration: { lidar, rangeSensors = [] } }: RecordedRobot,
  prefix: string,
): FrameLink[] {
  const parent = baseFrame(prefix);
  return [
    ...(lidar ? [{ parent, child: lidarFrame(prefix), pose: lidar.mount }] : []),
    ...rangeSensors.map(({ mount }, sensor) => ({ parent, child: rangeFrame(prefix, sensor), pose: mount })),
  ];
}

import { statSync } from 'node:fs';
import { DotCanvas, terminalSpace } from '../../console/dot-canvas.js';
import { boundingBox } from '../../core/face.js';
import type { Pose } from '../../core/geometry.js';
import { type OccupancyGrid, occupiedCentres } from '../../core/occupancy.js';
import { checkOutputs, isFile, targetOf } from '../../files/outputs.js';
import { fileError } from '../../files/user-file.js';
import { filesOfArena } from '../../maps/files.js';
import { filesOfRosMap } from '../../maps/ros-map.js';

/** Refuses a name whose two files could not be written, or would replace anything but an earlier map. */
export function checkMapOutput(
  path: string,
  others: readonly (string | undefined)[],
  inputs: readonly (string | undefined)[],
): void {
  if (!/\.ya?ml$/i.test(path))
    throw fileError(path, 'A ROS map is a YAML file and an image. End its name with .yaml.');
  const files = filesOfRosMap(path);
  checkOutputs([...files, ...others], inputs);
  const [, image] = filesOfArena(path);
  const isEarlierMap = image !== undefined && targetOf(image) === targetOf(files[1]);
  const inTheWay = files.find((file) => !isEarlierMap && isFile(file) && statSync(file).size > 0);
  if (inTheWay)
    throw fileError(inTheWay, 'The map would replace this file. Move it, or give --out another name.');
}

/** Draws the map and the path in the terminal. S marks the start. */
export function sketchOf(map: OccupancyGrid, path: readonly Pose[]): string {
  const points = occupiedCentres(map);
  const canvas = new DotCanvas(boundingBox([...points, ...path]), terminalSpace(5));
  for (const point of points) canvas.dot(point);
  for (const pose of path) canvas.label(pose, '•');
  canvas.label(path[0], 'S');
  return String(canvas);
}

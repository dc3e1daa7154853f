import { type FloorPlan, wallFaces } from '../core/floor-plan.js';
import { Walls } from '../core/walls.js';
import { fileError } from '../files/user-file.js';
import { readArena } from './index.js';
import { floorOfMap } from './map-floor.js';
import { surfacesOfGrid } from './map-surfaces.js';

/** What is really there, in metres and in its file's own frame. */
export interface Room {
  readonly path: string;
  readonly plan: FloorPlan;
  /** The edge of the floor that robots may drive on. */
  readonly walls: Walls;
  /** What a lidar finds. On a ROS map that leaves out the edges of what was never seen. */
  readonly landmarks: Walls;
}

/** Reads a list of walls or a ROS map. */
export function readRoom(path: string): Room {
  const file = readArena(path);
  if (file.kind === 'maze')
    throw fileError(
      path,
      'A maze file has no true size, so it cannot be a room. Give a list of walls or a ROS map.',
    );
  if (file.kind === 'walls') return roomOf(path, file.plan);
  return { ...roomOf(path, floorOfMap(file.map)), landmarks: new Walls(surfacesOfGrid(file.map)) };
}

export function roomOf(path: string, plan: FloorPlan): Room {
  const walls = new Walls(wallFaces(plan));
  return { path, plan, walls, landmarks: walls };
}

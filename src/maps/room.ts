import { type FloorPlan, wallFaces } from '../core/floor-plan.js';
import { Walls } from '../core/walls.js';
import { fileError } from '../files/user-file.js';
import { readArena } from './index.js';
import { floorOfMap } from './map-floor.js';
import { surfacesOfGrid } from './map-surfaces.js';

/** The physical room, as opposed to a game's arena. It is in metres, in its file's own frame. */
export interface Room {
  readonly path: string;
  readonly plan: FloorPlan;
  /** The edge of the floor that robots may drive on. */
  readonly walls: Walls;
  /** The surfaces that a lidar sees. On a ROS map they exclude the edges of unknown space, which `walls` includes. */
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

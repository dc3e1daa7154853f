import { DEGREE } from './geometry.js';

/** A scan has one ray for each degree. */
export const RAYS = 360;

/** The direction of each ray, where the first is along x. */
export const RAY_X = Float64Array.from({ length: RAYS }, (_, ray) => Math.cos(ray * DEGREE));
export const RAY_Y = Float64Array.from({ length: RAYS }, (_, ray) => Math.sin(ray * DEGREE));

import { type Box, boundingBox } from '../core/face.js';
import type { Pose } from '../core/geometry.js';
import type { Metres } from '../core/units.js';

/** OpenCV's dictionaries of markers, and how many ids each has. Those such as 36h11 are AprilTag's. */
export const FAMILIES = {
  '4x4_50': 50,
  '4x4_100': 100,
  '4x4_250': 250,
  '4x4_1000': 1000,
  '5x5_50': 50,
  '5x5_100': 100,
  '5x5_250': 250,
  '5x5_1000': 1000,
  '6x6_50': 50,
  '6x6_100': 100,
  '6x6_250': 250,
  '6x6_1000': 1000,
  '7x7_50': 50,
  '7x7_100': 100,
  '7x7_250': 250,
  '7x7_1000': 1000,
  aruco_original: 1024,
  '16h5': 30,
  '25h9': 35,
  '36h10': 2320,
  '36h11': 587,
} as const;

export type MarkerFamily = keyof typeof FAMILIES;
export const FAMILY_NAMES = Object.keys(FAMILIES) as MarkerFamily[];
export const DEFAULT_FAMILY: MarkerFamily = '4x4_50';
/** Fewer markers do not determine a camera's pose, focal length and distortion. */
export const MIN_FLOOR_MARKERS = 4;

/** The position is the marker's centre, and the heading is the direction from its first corner to its second. */
export interface FloorMarker extends Pose {
  readonly id: number;
}

/** A webcam over the floor. Its frame is that of the floor markers' places. */
export interface Camera {
  /** The height of the lens above the floor. */
  readonly height: Metres;
  readonly family: MarkerFamily;
  readonly floorMarkers: {
    /** The side of the black square. */
    readonly size: Metres;
    readonly places: readonly FloorMarker[];
  };
}

/** The rectangle that the floor markers' centres span, in their frame. */
export function floorSpan({ floorMarkers: { places } }: Camera): Box {
  return boundingBox(places);
}

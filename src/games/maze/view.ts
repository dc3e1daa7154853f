/** In seat order. */
export const MAZE_ROLES = ['cat', 'rat'] as const;

export type MazeRole = (typeof MAZE_ROLES)[number];
type Mesh = 'ground' | MazeRole;

export interface MazeMove {
  readonly left_motor: number;
  readonly right_motor: number;
}

export interface Ray {
  readonly distance: number;
  readonly angle: number;
  readonly pickedMesh: Mesh;
}

/** The ITURO contest's `move_response`, with the same rays as typed arrays and a few fields that twinrig adds. */
export interface MazeView {
  readonly position: { readonly x: number; readonly y: number; readonly z: number };
  /** The 360 rays as the contest sends them. Built when first read. */
  readonly distances: readonly Ray[];
  /** `distances[a].distance`, without the objects. */
  readonly ranges: Float64Array;
  /** 1 where ray `a` hit the opponent, 0 where it hit a wall. */
  readonly hitsOpponent: Uint8Array;
  /** Not in the contest's rules: the heading in radians, and each wheel's travel so far in units. */
  readonly odometry: { readonly heading: number; readonly left: number; readonly right: number };
  /** Only on a rig. */
  readonly rig?: {
    /** Seconds since the newest measurement in `position`. */
    readonly poseAge: number;
    readonly poseSource: string;
    /** 1 where a sensor measured ray `a`, 0 where it was filled in from the map. */
    readonly measured: Uint8Array;
  };
}

/** A view without its 360 ray objects, which cost far more than the rest. */
export type BareView = Omit<MazeView, 'distances'>;

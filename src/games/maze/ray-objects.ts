import type { MazeRole, MazeView, Ray } from './view.js';

type Packed = Omit<MazeView, 'distances'>;

const built = new WeakMap<Packed, readonly Ray[]>();
const DISTANCES = { cat: distancesTo('cat'), rat: distancesTo('rat') };

/**
 * Adds `distances`, which is built when it is first read. V8 makes a slow dictionary of an object whose getter is not
 * that of others of its shape. So views share their getter, and each opponent's views have a shape of their own.
 */
export function withRayObjects(
  { position, ranges, hitsOpponent, odometry, rig }: Packed,
  opponent: MazeRole,
): MazeView {
  const view =
    opponent === 'cat'
      ? { position, ranges, hitsOpponent, odometry }
      : { position, ranges, odometry, hitsOpponent };
  return Object.defineProperty(
    rig ? Object.assign(view, { rig }) : view,
    'distances',
    DISTANCES[opponent],
  ) as MazeView;
}

function distancesTo(opponent: MazeRole): PropertyDescriptor {
  return {
    enumerable: true,
    configurable: true,
    get(this: Packed): readonly Ray[] {
      const rays: readonly Ray[] =
        built.get(this) ??
        Array.from(this.ranges, (distance, angle) => ({
          distance,
          angle,
          pickedMesh: this.hitsOpponent[angle] ? opponent : 'ground',
        }));
      built.set(this, rays);
      return rays;
    },
  };
}

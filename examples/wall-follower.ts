// A module bot that keeps a wall on its right:
//   twinrig play maze --bot cat --bot examples/wall-follower.ts
import type { MazeMove, MazeView } from 'twinrig';

const WALL_DISTANCE = 12;

export default function act({ ranges }: MazeView): MazeMove {
  // Ray `a` points `a` degrees to the left of the heading.
  const nearest = ranges.indexOf(Math.min(...ranges));
  const tooFar = Math.min(ranges[nearest] - WALL_DISTANCE, 6);
  // Run square to the nearest obstacle, leaning towards it when too far and away when too close.
  const heading = ((nearest + 90 - 6 * tooFar + 180) % 360) - 180;
  const forward = 10 * Math.max(0, 1 - Math.abs(heading) / 60);
  const turn = Math.max(-5, Math.min(5, heading / 6));
  return { left_motor: forward - turn, right_motor: forward + turn };
}

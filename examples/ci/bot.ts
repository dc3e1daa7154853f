import type { MazeMove, MazeView } from 'twinrig';

/** Drives down the middle of a passage, and turns to the more open side at its end. */
export default function act({ ranges }: MazeView): MazeMove {
  if (ranges[0] < 15)
    return ranges[90] >= ranges[270]
      ? { left_motor: -6, right_motor: 6 }
      : { left_motor: 6, right_motor: -6 };
  const steer = (Math.min(ranges[40], 22) - Math.min(ranges[320], 22)) / 4;
  return { left_motor: 8 - steer, right_motor: 8 + steer };
}

import { distance, type Pose, wrapAngle } from '../../src/core/geometry.js';
import { Random } from '../../src/core/random.js';
import { type Bot, type MazeMove, type MazeOptions, type MazeView, playMaze } from '../../src/index.js';
import { scratchFile } from './scratch.js';

type MazeBot = Bot<MazeView, MazeMove>;

const RESTING_TURNS = 30;

export function motors(left_motor: number, right_motor: number): MazeMove {
  return { left_motor, right_motor };
}

/** A maze file with no inner walls. */
export function openFloor(): string {
  return scratchFile('open.txt', 'o---o---o\n|       |\no   o   o\n|       |\no---o---o\n');
}

/** Makes `moves` in order, and then stands still. */
export function scripted(moves: readonly MazeMove[]): MazeBot {
  let turn = 0;
  return { act: () => moves[turn++] ?? motors(0, 0) };
}

/** Drives flat out at the other robot when it shows, and else at whatever is ahead. */
export function rammer(): MazeBot {
  return {
    act: ({ hitsOpponent }) => {
      const seen = [...hitsOpponent.keys()].filter((ray) => hitsOpponent[ray]);
      const bearing = seen.length === 0 ? 0 : ((seen[seen.length >> 1] + 180) % 360) - 180;
      return Math.abs(bearing) > 20
        ? motors(-10 * Math.sign(bearing), 10 * Math.sign(bearing))
        : motors(100, 100);
    },
  };
}

/** Holds a wild move for a random time, and then picks another. */
export function flailer(seed: number): MazeBot {
  const random = new Random(seed, 'flailer');
  let move = motors(0, 0);
  return {
    act: () => {
      if (random.next() < 0.15) {
        const [forward, swing] = [random.between(-30, 40), random.between(-15, 15)];
        move = motors(forward - swing, forward + swing);
      }
      return move;
    },
  };
}

/** How far the cat's body has truly gone and turned on an open floor, once at rest after `count` of `move`. */
export async function trueMotion(
  move: MazeMove,
  count: number,
  options: MazeOptions,
): Promise<{ travel: number; turn: number }> {
  const poses: Pose[] = [];
  await playMaze({
    rig: 'twin',
    arena: openFloor(),
    settings: { turns: 1 + count + RESTING_TURNS },
    bots: { cat: scripted([motors(0, 0), ...Array(count).fill(move)]), rat: 'still' },
    onTurn: (_, [cat]) => void (cat.true && poses.push(cat.true)),
    ...options,
  });
  return {
    travel: distance(poses[0], poses[poses.length - 1]),
    turn: poses
      .slice(1)
      .reduce((sum, pose, before) => sum + wrapAngle(pose.heading - poses[before].heading), 0),
  };
}

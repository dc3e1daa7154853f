import { z } from 'zod';
import {
  between,
  MAX_SECONDS,
  MAX_TURNS,
  oneOf,
  readSettings,
  trueOrFalse,
  wholeBetween,
} from '../settings.js';

const schema = z.object({
  size: between(20, 10_000).default(300),
  cells: wholeBetween(2, 100).default(10),
  wallThickness: between(0.1, 100).default(2),
  bodyRadius: between(0.5, 100).default(5),
  track: between(1, 200).default(10),
  maxMotor: between(1, 10_000).default(100),
  walls: oneOf(['slide', 'stop']).default('slide'),
  rayDirection: oneOf(['anticlockwise', 'clockwise']).default('anticlockwise'),
  rayFrame: oneOf(['body', 'world']).default('body'),
  catchGap: between(0, 1000).default(2.5),
  catchThroughWalls: trueOrFalse().default(false),
  turns: wholeBetween(1, MAX_TURNS).default(6000),
  roundSeconds: between(0.01, MAX_SECONDS).default(300),
  moveTimeout: between(0.01, MAX_SECONDS).default(7),
});

/** Lengths are in game units, `roundSeconds` and `moveTimeout` in seconds. docs/maze.md explains each. */
export type MazeSettings = Readonly<z.output<typeof schema>>;

/** The defaults, with some changed. A value may be typed, or be the text of `--set KEY=VALUE`. */
export function mazeSettings(overrides: Record<string, unknown> = {}): MazeSettings {
  return readSettings('maze', schema, overrides);
}

import type { Box } from '../../core/face.js';
import type { Field } from '../../core/game.js';
import { type Pose, scalePose } from '../../core/geometry.js';
import type { Walls } from '../../core/walls.js';

/** What robots need to know of a game. Lengths are in game units. */
export interface Stage {
  /** The ids of the bodies that may have a robot: the players', in order, and then any others. */
  readonly seats: readonly string[];
  readonly starts: readonly Pose[];
  readonly walls: Walls;
  /** The bottleneck of the widest route between the starts, in a game that has walls between them. */
  readonly narrowestPassage?: number;
  /** False for holonomic bodies, which move in any direction whichever way they face. */
  readonly headed?: boolean;
  /** The size of the torus, in a game whose bodies wrap at the edges. */
  readonly field?: Field;
  /** The box within which the rules keep the players' centres, if any. */
  readonly pen?: Box;
}

export function scaleStage({ seats, starts, walls, headed, field, pen }: Stage, factor: number): Stage {
  return {
    seats,
    headed,
    starts: starts.map((start) => scalePose(start, factor)),
    walls: walls.scaled(factor),
    field: field && { width: field.width * factor, height: field.height * factor },
    pen: pen && {
      minX: pen.minX * factor,
      minY: pen.minY * factor,
      maxX: pen.maxX * factor,
      maxY: pen.maxY * factor,
    },
  };
}

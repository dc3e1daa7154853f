import { FULL_TEAM, type MovingPoint } from './field.js';

/** A facing angle in degrees: 0 is +x, and it grows anticlockwise. Any finite number will do. */
export type SoccerMove = number;

export interface SoccerPlayer extends MovingPoint {
  /** Degrees, within [0, 360). */
  readonly facing: number;
}

export interface SoccerView {
  /** 1 for team 1, which scores over the right edge, and -1 for team 2. */
  readonly direction: 1 | -1;
  /** Above zero when team 1 leads. */
  readonly score: number;
  readonly self: SoccerPlayer;
  readonly mates: readonly SoccerPlayer[];
  readonly opponents: readonly SoccerPlayer[];
  readonly ball: MovingPoint;
}

const ABSENT: SoccerPlayer = { x: 0, y: 0, vx: 0, vy: 0, facing: 0 };

/** The 56 numbers of a program's line, with zeros for the seats that smaller teams lack. */
export function viewValues({ direction, score, self, mates, opponents, ball }: SoccerView): number[] {
  const absent = Array<SoccerPlayer>(FULL_TEAM - opponents.length).fill(ABSENT);
  const players = [self, ...mates, ...absent, ...opponents, ...absent];
  const values = [direction, score];
  for (const { facing, vx, vy } of players) values.push(facing, vx, vy);
  for (const { x, y } of players) values.push(x, y);
  values.push(ball.x, ball.y, ball.vx, ball.vy);
  return values;
}

import type { Point } from '../../core/geometry.js';
import { Random } from '../../core/random.js';
import { FIELD } from './field.js';
import type { SoccerPlayer } from './view.js';

/** Team 1's places, far enough apart for robots. Team 2's are the same, turned half round. */
const FORMATION: readonly Point[] = [
  { x: 37, y: 25 },
  { x: 26, y: 11 },
  { x: 26, y: 39 },
  { x: 12, y: 18 },
  { x: 12, y: 32 },
];
/** Without this, two teams of the same bot would mirror each other for the whole game. */
const JITTER = 3;

/** Everyone at rest in their own half. The seed deals out the places, so that no seat is favoured. */
export function kickOff(seed: number): SoccerPlayer[] {
  const random = new Random(seed, 'kick-off');
  return [0, 180].flatMap((facing) =>
    random.shuffled(FORMATION).map((place) => {
      const x = place.x + random.between(-JITTER, JITTER);
      const y = place.y + random.between(-JITTER, JITTER);
      const position = facing === 0 ? { x, y } : { x: FIELD.width - x, y: FIELD.height - y };
      return { ...position, vx: 0, vy: 0, facing };
    }),
  );
}

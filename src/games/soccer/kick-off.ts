import type { Point } from '../../core/geometry.js';
import { Random } from '../../core/random.js';
import { FULL_FIELD } from './field.js';
import type { SoccerSettings } from './settings.js';
import type { SoccerPlayer } from './view.js';

/** Team 1's places on the full field, far enough apart for robots. Team 2's are the same, rotated by 180°. */
const FORMATION: readonly Point[] = [
  { x: 37, y: 25 },
  { x: 26, y: 11 },
  { x: 26, y: 39 },
  { x: 12, y: 18 },
  { x: 12, y: 32 },
];
/**
 * The largest random offset from a place. Without one, two teams of the same bot would mirror each other for the whole
 * game.
 */
const JITTER = 3;

/** The players at rest in their own halves. The places are shuffled by the seed, so that no seat is favoured. */
export function kickOff(seed: number, { players, width, height }: SoccerSettings): SoccerPlayer[] {
  const random = new Random(seed, 'kick-off');
  return [0, 180].flatMap((facing) =>
    random.shuffled(FORMATION.slice(0, players)).map((place) => {
      const x = (place.x + random.between(-JITTER, JITTER)) * (width / FULL_FIELD.width);
      const y = (place.y + random.between(-JITTER, JITTER)) * (height / FULL_FIELD.height);
      const position = facing === 0 ? { x, y } : { x: width - x, y: height - y };
      return { ...position, vx: 0, vy: 0, facing };
    }),
  );
}

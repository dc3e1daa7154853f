import type { RoomSize } from '../../twin/furnished-room.js';
import { parseAnswer } from '../answers.js';

const SIDE = { least: 0.8, most: 30 };

export const FLOOR_SIZE_HELP = 'Write it like 3x4m, with sides from 0.8 m to 30 m.';

/** Such as `3x4m`, `3 m × 4 m` or `250x300cm`. A side with no unit has the other's, or is in metres. */
export function readFloorSize(text: string): RoomSize | undefined {
  const sides = text.split(/[x×*]|by/i).map((side) => side.trim());
  const unit = /\p{L}+$/u.exec(sides.at(-1) ?? '')?.[0] ?? 'm';
  const [width, height, ...more] = sides.map((side) => parseAnswer(side, unit, 'length') ?? 0);
  const fits = [width, height].every((side) => side >= SIDE.least && side <= SIDE.most);
  return fits && more.length === 0 ? { width, height } : undefined;
}

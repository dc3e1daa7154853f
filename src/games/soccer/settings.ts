import { z } from 'zod';
import { between, MAX_SECONDS, MAX_TURNS, oneOf, readSettings, wholeBetween } from '../settings.js';
import { FULL_FIELD, FULL_TEAM, SMALLEST_FIELD } from './field.js';

const schema = z.object({
  players: wholeBetween(1, FULL_TEAM).default(FULL_TEAM),
  width: between(SMALLEST_FIELD.width, 1000).default(FULL_FIELD.width),
  height: between(SMALLEST_FIELD.height, 1000).default(FULL_FIELD.height),
  acceleration: between(0, 1).default(0.1),
  botDrag: between(0.01, 1).default(0.1),
  ballDrag: between(0, 1).default(0.05),
  maxBallSpeed: between(1, 1000).default(10),
  edges: oneOf(['wrap', 'walls']).default('wrap'),
  lineValues: oneOf([56, 32, 17]).default(56),
  turns: wholeBetween(1, MAX_TURNS).default(2000),
  extraTurns: wholeBetween(0, MAX_TURNS).default(1000),
  moveTimeout: between(0.001, MAX_SECONDS).default(1),
});

/** In game units and steps, except that `moveTimeout` is in seconds. docs/soccer.md explains each. */
export type SoccerSettings = Readonly<z.output<typeof schema>>;

export function soccerSettings(overrides: Readonly<Record<string, unknown>> = {}): SoccerSettings {
  // Whoever asks for a number of turns expects the game to end there.
  const extraTime = overrides.turns === undefined ? {} : { extraTurns: 0 };
  return readSettings('soccer', schema, { ...extraTime, ...overrides });
}

import type { Body } from '../core/game.js';
import type { Seconds } from '../core/units.js';
import { fileError } from '../files/user-file.js';
import type { RecordedGame, Recording } from './format.js';

/** Where the bodies were after one turn, in game units. */
interface TurnPoses {
  readonly turn: number;
  readonly time: Seconds;
  readonly bodies: readonly Body[];
}

export function gameOf({ name, run }: Recording): RecordedGame {
  if (run.game) return run.game;
  throw fileError(
    name,
    'This recording holds no game, only a robot on its own. Use it with view, fit, localize, or export --table poses, wheels or scans.',
  );
}

/** The bodies' poses in each turn from turn 0: measured for the bodies that had robots, and simulated for the rest. */
export function* trackOf(recording: Recording): Generator<TurnPoses> {
  const mirrored = gameOf(recording).truth === 'sim' && recording.run.rig !== undefined;
  // A game runs a little ahead of the robots that mirror it.
  const waiting: TurnPoses[] = [];
  for (const entry of recording.entries('turn', 'reached')) {
    if (!mirrored || entry.turn === 0) yield entry;
    else if (entry.kind === 'turn') waiting.push(entry);
    else {
      const bodies = waiting
        .shift()
        ?.bodies.map((body) => entry.bodies.find(({ id }) => id === body.id) ?? body);
      if (bodies) yield { turn: entry.turn, time: entry.time, bodies };
    }
  }
}

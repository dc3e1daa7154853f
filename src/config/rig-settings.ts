import { z } from 'zod';
import { InputError } from '../core/errors.js';
import type { Problem } from '../files/checked-file.js';
import { droidWarzSettings } from '../games/droidwarz/settings.js';
import { mazeSettings } from '../games/maze/settings.js';
import { soccerSettings } from '../games/soccer/settings.js';
import { findPlugin, fixForUnknown, type Plugin } from '../plugins/plugin.js';

export const settingsSchema = z
  .record(z.string(), z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])))
  .describe('For each game, what --set would give, such as { soccer: { players: 1 } }. Flags override it.');

export type RigSettings = z.output<typeof settingsSchema>;

const READERS = new Map<string, (changes: Record<string, unknown>) => unknown>([
  ['maze', mazeSettings],
  ['soccer', soccerSettings],
  ['droidwarz', droidWarzSettings],
]);

/** A plug-in's game checks its own settings, when it is played. */
export function* settingsProblems(settings: RigSettings = {}, plugins: readonly Plugin[]): Iterable<Problem> {
  for (const [game, changes] of Object.entries(settings)) {
    if (findPlugin('game', game, plugins)) continue;
    const read = READERS.get(game);
    if (!read) {
      yield {
        at: ['settings', game],
        message: `There is no such game. ${fixForUnknown('game', game, plugins)}`,
      };
      continue;
    }
    for (const [key, value] of Object.entries(changes)) {
      try {
        read({ [key]: value });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        yield { at: ['settings', game, key], message: error.message };
      }
    }
  }
}

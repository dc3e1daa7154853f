import { unwatchFile, watchFile } from 'node:fs';
import { relative } from 'node:path';
import { codeOf } from '../bots/sources.js';
import type { LiveConsole } from '../console/live.js';
import { InputError } from '../core/errors.js';
import { onAbort } from '../core/on-abort.js';
import { printable } from '../files/user-file.js';
import type { GameDefinition } from '../match/games/definition.js';
import type { PlayOptions } from '../match/options.js';
import { setUp } from '../match/round/setup.js';
import { warn } from './shared/output.js';

/** Files are polled, since many editors save by putting a new file in the old one's place. */
const POLL_MS = 250;

/** The bots whose files --watch follows. Real robots are refused, since saving a file would start them. */
export function botsToWatch(game: GameDefinition, options: PlayOptions): string[] {
  const { bots, rig } = setUp(game, { ...options, onWarning: undefined });
  if (rig?.robots.some(({ twin }) => !twin))
    throw new InputError(
      '--watch would set real robots off whenever a file is saved. Use it with --rig twin.',
    );
  const named = [...new Set(bots)].filter((bot) => typeof bot === 'string');
  if (sourceFilesOf(named).length > 0) return named;
  throw new InputError('--watch has no file to watch. Name a bot of your own, as in --bot my-bot.ts.');
}

/** Plays until `interrupt`, restarting whenever a bot's file changes (even in mid-game) or the page asks. */
export async function playOnChange(
  bots: readonly string[],
  live: LiveConsole,
  interrupt: AbortSignal,
  playOnce: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const files = new Set<string>();
  while (!interrupt.aborted) {
    const round = new AbortController();
    const stopListening = onAbort(interrupt, () => round.abort());
    // A bot that does not compile hides its imports, so a file stays watched once it has been seen.
    for (const file of sourceFilesOf(bots)) files.add(file);
    for (const file of files) watchFile(file, { interval: POLL_MS }, () => round.abort());
    try {
      await playOnce(round.signal).catch((error: unknown) => {
        if (error instanceof InputError) warn(error.message);
        else if (!round.signal.aborted) throw error;
      });
      const names = [...files].slice(0, 3).map((file) => printable(relative('', file)));
      const next = `Save ${names.join(' or ')} to play again. Ctrl-C in the terminal ends this.`;
      if (!round.signal.aborted) console.error(next);
      await live.playAgain.offer(next, round.signal);
    } finally {
      stopListening();
      for (const file of files) unwatchFile(file);
    }
  }
}

function sourceFilesOf(bots: readonly string[]): string[] {
  return bots.flatMap((bot) => codeOf(bot)).filter((file) => !file.includes('node_modules'));
}

import type { Turn } from '../result.js';
import type { Setup } from './setup.js';

/**
 * Whether the round has gone far enough for its files to be kept. If a bot failed to start, its first turn does not
 * count.
 */
export function isUnderWay({ turn, botFailedToStart }: Turn): boolean {
  return turn > (botFailedToStart ? 1 : 0);
}

/**
 * Gives a round's temporary file its final name. It overwrites an existing file only if the user chose the name and
 * every bot started.
 */
export function publish(
  file: { publish(replace: boolean): string | undefined },
  path: string | undefined,
  { botFailedToStart }: Turn,
  { options, warn }: Setup,
): void {
  const name = file.publish(!options.generatedFileNames && !botFailedToStart);
  if (name !== undefined && name !== path) warn(`${path} is kept as it was, and this round goes to ${name}.`);
}

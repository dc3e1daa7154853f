import type { Turn } from '../result.js';
import type { Setup } from './setup.js';

/** Whether the round has been played far enough to leave files. A bot that never started may end it in one turn. */
export function isUnderWay({ turn, botFailedToStart }: Turn): boolean {
  return turn > (botFailedToStart ? 1 : 0);
}

/** Puts a round's file in place. It replaces another only if the user named it and every bot took part. */
export function publish(
  file: { publish(replace: boolean): string | undefined },
  path: string | undefined,
  { botFailedToStart }: Turn,
  { options, warn }: Setup,
): void {
  const name = file.publish(!options.generatedFileNames && !botFailedToStart);
  if (name !== undefined && name !== path) warn(`${path} is kept as it was, and this round goes to ${name}.`);
}

import type { Seconds } from '../core/units.js';

/**
 * Whether `work` resolves within `limit`. It uses a real timer, because a virtual clock has stopped by the time links
 * close.
 */
export function finishesInTime(work: Promise<unknown>, limit: Seconds): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, limit * 1000, false);
    work.then(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}

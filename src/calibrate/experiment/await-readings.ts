import { RECOVERY_TIMEOUT } from '../../bridge/supervisor.js';
import { type Clock, sleep } from '../../core/clock.js';
import { sum } from '../../core/statistics.js';
import type { Seconds } from '../../core/units.js';

const POLL_PERIOD: Seconds = 0.02;
/** A longer gap between readings means that some were lost, so it counts only for this long. */
const MAX_GAP: Seconds = 0.2;

/**
 * Waits until the `readings` so far cover `duration`, however late the link delivers them. On a timeout it returns what
 * has come.
 */
export async function awaitReadings<Reading extends { readonly time: Seconds }>(
  clock: Clock,
  duration: Seconds,
  readings: () => readonly Reading[],
): Promise<readonly Reading[]> {
  const deadline = clock.now() + duration + RECOVERY_TIMEOUT;
  for (await sleep(clock, duration); ; await sleep(clock, POLL_PERIOD)) {
    const all = readings();
    const covered = sum(all.slice(1).map(({ time }, at) => Math.min(MAX_GAP, time - all[at].time)));
    if (covered >= duration || clock.now() > deadline) return all;
  }
}

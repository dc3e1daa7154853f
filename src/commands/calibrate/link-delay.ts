import { sleep } from '../../core/clock.js';
import type { Seconds } from '../../core/units.js';
import type { RigSession } from '../../session/session.js';
import { roundTrips } from '../doctor/links.js';

const ROUND_TRIPS = 40;
/** After this long a request may have been sent again, by us or by the driver, so a second reply may be on its way. */
const RESEND_TIME: Seconds = 0.2;

/** The one-way delay to the board, as half the shortest round trip. Only twinrig's firmware can be timed. */
export async function linkDelayOf({
  entries: [entry],
  links,
  clock,
}: RigSession): Promise<Seconds | undefined> {
  const link = links(entry.id, 'board');
  if (!link || (entry.model.board?.firmware ?? 'twinrig') !== 'twinrig') return undefined;
  let quickest = Infinity;
  for (let made = 0; made < ROUND_TRIPS; made++) {
    const [trip] = await roundTrips(link, clock, 1);
    quickest = Math.min(quickest, trip);
    // Wait for that second reply, which would otherwise look like a quick reply to the next request.
    if (trip > RESEND_TIME) await sleep(clock, 2 * RESEND_TIME);
  }
  return quickest / 2;
}

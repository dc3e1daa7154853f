import type { Seconds } from '../../core/units.js';
import type { Presence } from './topics.js';

/** Longer than any device waits to reconnect. */
const RIVALRY_LASTS: Seconds = 10;

/** `duplicate` is two devices under one name, which evict each other from the broker for ever. */
export type Attendance = 'unknown' | 'online' | 'offline' | 'duplicate';

/** What a device's presence messages add up to. */
export class RollCall {
  private latest: Presence | undefined;
  private previousInstance: string | undefined;
  private rivalryAt: Seconds = Number.NEGATIVE_INFINITY;

  hear(presence: Presence, now: Seconds): void {
    const { latest } = this;
    const other = latest !== undefined && latest.instance !== presence.instance;
    // The will of an earlier boot can come after the next boot's greeting.
    if (other && !presence.online) return;
    if (other) {
      // A reboot draws a new instance. Only a second device brings back the one before.
      if (presence.instance === this.previousInstance) this.rivalryAt = now;
      this.previousInstance = latest.instance;
    }
    this.latest = presence;
  }

  attendance(now: Seconds): Attendance {
    if (now - this.rivalryAt < RIVALRY_LASTS) return 'duplicate';
    if (this.latest === undefined) return 'unknown';
    return this.latest.online ? 'online' : 'offline';
  }
}

export function duplicateProblem(base: string): string {
  return `Two devices call themselves ${base}, and evict each other from the broker. Switch one off, or give it an id of its own.`;
}

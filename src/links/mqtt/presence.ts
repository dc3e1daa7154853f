import type { Seconds } from '../../core/units.js';
import type { Presence } from './topics.js';

/** Longer than any device waits to reconnect. */
const DUPLICATE_TIMEOUT: Seconds = 10;

/** `duplicate` means two devices with one name, which keep disconnecting each other from the broker. */
export type PresenceState = 'unknown' | 'online' | 'offline' | 'duplicate';

/** A device's state, from its presence messages. */
export class PresenceTracker {
  private latest: Presence | undefined;
  private previousInstance: string | undefined;
  private duplicateSeenAt: Seconds = Number.NEGATIVE_INFINITY;

  update(presence: Presence, now: Seconds): void {
    const { latest } = this;
    const isOtherInstance = latest !== undefined && latest.instance !== presence.instance;
    // The last will of an earlier boot can arrive after the next boot has announced itself.
    if (isOtherInstance && !presence.online) return;
    if (isOtherInstance) {
      // A reboot picks a new instance id, so the return of the previous id means that there is a second device.
      if (presence.instance === this.previousInstance) this.duplicateSeenAt = now;
      this.previousInstance = latest.instance;
    }
    this.latest = presence;
  }

  state(now: Seconds): PresenceState {
    if (now - this.duplicateSeenAt < DUPLICATE_TIMEOUT) return 'duplicate';
    if (this.latest === undefined) return 'unknown';
    return this.latest.online ? 'online' : 'offline';
  }
}

export function duplicateProblem(base: string): string {
  return `Two devices call themselves ${base}, and evict each other from the broker. Switch one off, or give it an id of its own.`;
}

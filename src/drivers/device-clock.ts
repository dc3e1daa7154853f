import type { Seconds } from '../core/units.js';

/** The rate at which the offset estimate may drift later. It is a little above a ceramic resonator's error of 0.5%. */
const MAX_DRIFT = 0.006;
/** If messages are this late for this long, the device's clock has jumped. A backlog would have cleared sooner. */
const JUMP_THRESHOLD: Seconds = 0.25;

export interface DeviceClockOptions {
  /** The period after which the device's clock wraps to zero. */
  readonly wrap: Seconds;
  /** The least time that a message takes to arrive. */
  readonly linkDelay: Seconds;
}

/**
 * Maps a device's timestamps to the host's clock, by passive synchronisation. A link can only add delay, so the
 * quickest message gives the best estimate of the offset between the clocks.
 */
export class DeviceClock {
  /** Arrival time minus device time for the quickest messages, modulo the wrap. */
  private offset: Seconds | undefined;
  private lastArrival: Seconds = 0;
  private lateSince: Seconds | undefined;
  private latest: Seconds = Number.NEGATIVE_INFINITY;

  constructor(private readonly options: DeviceClockOptions) {}

  /** Call once for each message, in order of arrival. The results never decrease, even over a reset. */
  hostTime(deviceTime: Seconds, receivedAt: Seconds): Seconds {
    const lateness = this.lateness(receivedAt - deviceTime, receivedAt);
    this.offset = receivedAt - deviceTime - lateness;
    this.lastArrival = receivedAt;
    this.latest = Math.max(this.latest, receivedAt - lateness - this.options.linkDelay);
    return this.latest;
  }

  /** Forgets the offset, for when the device is known to have restarted. */
  reset(): void {
    this.offset = undefined;
    this.lateSince = undefined;
  }

  /** How much longer than the quickest messages this one took. */
  private lateness(offset: Seconds, receivedAt: Seconds): Seconds {
    if (this.offset === undefined) return 0;
    const { wrap } = this.options;
    const excess = offset - this.offset - MAX_DRIFT * (receivedAt - this.lastArrival);
    const lateness = Math.max(0, excess - wrap * Math.round(excess / wrap));
    if (lateness > JUMP_THRESHOLD) {
      this.lateSince ??= receivedAt;
      if (receivedAt - this.lateSince < JUMP_THRESHOLD) return lateness;
    }
    this.lateSince = undefined;
    return lateness > JUMP_THRESHOLD ? 0 : lateness;
  }
}

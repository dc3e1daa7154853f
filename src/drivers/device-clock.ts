import type { Seconds } from '../core/units.js';

/** A ceramic resonator is out by up to 0.5%, so the estimate may slip back a little faster than that. */
const DRIFT = 0.006;
/** Messages this late, for this long, mean that the device's clock jumped. A flushed backlog is over sooner. */
const JUMP: Seconds = 0.25;

export interface DeviceClockOptions {
  /** The device's clock starts again from zero after this long. */
  readonly wrap: Seconds;
  /** The least time that a message takes to arrive. */
  readonly linkDelay: Seconds;
}

/**
 * Maps a device's timestamps to the host's clock. A link only ever adds delay, so the message that came
 * quickest tells most about the offset between the two clocks.
 */
export class DeviceClock {
  /** Arrival time less device time for the quickest messages, modulo the wrap. */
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
    const excess = offset - this.offset - DRIFT * (receivedAt - this.lastArrival);
    const lateness = Math.max(0, excess - wrap * Math.round(excess / wrap));
    if (lateness > JUMP) {
      this.lateSince ??= receivedAt;
      if (receivedAt - this.lateSince < JUMP) return lateness;
    }
    this.lateSince = undefined;
    return lateness > JUMP ? 0 : lateness;
  }
}

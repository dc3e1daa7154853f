import { randomInt } from 'node:crypto';
import { merge, type Observable } from 'rxjs';
import { type Clock, WallClock } from '../core/clock.js';
import type { Robot, Sample } from '../core/robot.js';
import { VirtualClock } from '../core/virtual-clock.js';
import type { Walls } from '../core/walls.js';
import { leadsOnlyToTwin } from '../rig/link-checks.js';
import { wiresOf } from '../rig/link-wires.js';
import type { Rig } from '../rig/rig.js';
import type { Twin } from '../twin/twin.js';
import { connectBoard } from './board-driver.js';
import { buildTwin, type Placed } from './build-twin.js';
import { type LinkEnds, type OpenOptions, openLinks } from './open-links.js';
import { sensorSamples } from './sensors.js';

export type { Placed };

/** A rig's robots, connected. This is the one place that knows a twin from a real robot. */
export interface Devices {
  readonly clock: Clock;
  /** In the order given. */
  readonly robots: readonly Robot[];
  /** The host's ends of the links. */
  readonly links: LinkEnds;
  readonly twin?: Twin;
  close(): Promise<void>;
}

export interface DeviceOptions extends OpenOptions {
  /** Hears of a sensor's bad messages. */
  readonly warn?: (message: string) => void;
}

/** Connects the robots that are placed, which may be only some of the rig's. */
export async function connectDevices(
  rig: Rig,
  placed: readonly Placed[],
  walls: Walls,
  seed: number,
  options: DeviceOptions = {},
): Promise<Devices> {
  const entries = placed.map(({ entry }) => entry);
  const wires = wiresOf({ ...rig, robots: entries });
  const virtual = wires.every(leadsOnlyToTwin);
  const clock = virtual ? new VirtualClock() : new WallClock();
  const links = await openLinks(wires, clock, options);
  const robots: Robot[] = [];
  let twin: Twin | undefined;
  const close = async (): Promise<void> => {
    for (const robot of robots) robot.close();
    twin?.powerOff();
    await links.close();
  };

  try {
    if (entries.some((entry) => entry.twin)) {
      twin = await buildTwin(rig, placed, walls, links.device, clock, seed);
    }
    // Two hosts with one seed must not open the same session on a real robot.
    const sessionSeed = virtual ? seed : randomInt(2 ** 31);
    const sensed = sensorSamples(rig, entries, links.host, clock, options.warn);
    for (const [index, entry] of entries.entries()) {
      const link = links.host(entry.id, 'board');
      if (link) robots.push(withSamples(await connectBoard(entry, link, clock, sessionSeed), sensed[index]));
    }
  } catch (error) {
    await close();
    throw error;
  }
  return { clock, robots, links: links.host, twin, close };
}

function withSamples(robot: Robot, samples$: Observable<Sample>): Robot {
  return {
    samples$: merge(robot.samples$, samples$),
    status$: robot.status$,
    arm: () => robot.arm(),
    drive: (speeds, ttl) => robot.drive(speeds, ttl),
    driveRaw: (duty, ttl) => robot.driveRaw(duty, ttl),
    stop: () => robot.stop(),
    emergencyStop: () => robot.emergencyStop(),
    clearEmergencyStop: () => robot.clearEmergencyStop(),
    close: () => robot.close(),
  };
}

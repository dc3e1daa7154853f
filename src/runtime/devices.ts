import { randomInt } from 'node:crypto';
import { merge } from 'rxjs';
import { type Clock, WallClock } from '../core/clock.js';
import type { Pose } from '../core/geometry.js';
import type { Link } from '../core/link.js';
import { Random } from '../core/random.js';
import type { Robot } from '../core/robot.js';
import { VirtualClock } from '../core/virtual-clock.js';
import type { Walls } from '../core/walls.js';
import { readLd06 } from '../drivers/ld06.js';
import { connectTwinrig } from '../drivers/twinrig/index.js';
import { memoryLinkPair } from '../links/memory.js';
import type { LinkSpec, RigRobot } from '../rig/rig.js';
import { drawFlaws } from '../twin/flaws.js';
import { Twin } from '../twin/twin.js';
import type { TwinRobotSpec } from '../twin/twin-robot.js';
import { WasmBoard } from '../twin/wasm-board.js';

/** A rig's robot and where it stands, in metres. */
export interface Placed {
  readonly entry: RigRobot;
  readonly start: Pose;
}

/** A rig's robots, connected. This is the one place that knows a twin from a real robot. */
export interface Devices {
  readonly clock: Clock;
  /** In the order given. */
  readonly robots: readonly Robot[];
  readonly twin?: Twin;
  close(): Promise<void>;
}

/** A twin has the device's end too. */
interface Ends {
  readonly host: Link;
  readonly device?: Link;
}

export async function connectDevices(
  placed: readonly Placed[],
  walls: Walls,
  seed: number,
): Promise<Devices> {
  const virtual = placed.every(({ entry }) => entry.twin);
  const clock = virtual ? new VirtualClock() : new WallClock();
  const links: Link[] = [];
  const closeLinks = async (): Promise<void> => {
    await Promise.all(links.map((link) => link.close()));
  };
  const open = async (spec: LinkSpec, name: string): Promise<Ends> => {
    const ends = await openLink(spec, name, clock);
    links.push(ends.host, ...(ends.device ? [ends.device] : []));
    return ends;
  };

  const wired: { placed: Placed; board: Ends; lidar?: Ends }[] = [];
  try {
    for (const one of placed) {
      const { id, link, lidar } = one.entry;
      wired.push({
        placed: one,
        board: await open(link, id),
        lidar: lidar && (await open(lidar.link, `${id}-lidar`)),
      });
    }
  } catch (error) {
    await closeLinks();
    throw error;
  }

  const specs = wired.flatMap(({ placed, board, lidar }) =>
    board.device ? [twinSpec(placed, board.device, lidar?.device, seed)] : [],
  );
  const twin = specs.length > 0 ? new Twin(specs, walls, clock, seed) : undefined;
  // Two hosts with one seed must not open the same session on a real robot.
  const sessionSeed = virtual ? seed : randomInt(2 ** 31);
  const robots = wired.map(({ placed, board, lidar }) =>
    connectRobot(placed.entry, board.host, lidar?.host, clock, sessionSeed),
  );
  return {
    clock,
    robots,
    twin,
    close: async () => {
      for (const robot of robots) robot.close();
      twin?.powerOff();
      await closeLinks();
    },
  };
}

async function openLink(spec: LinkSpec, name: string, clock: Clock): Promise<Ends> {
  switch (spec.type) {
    case 'memory':
      return memoryLinkPair(name);
    case 'mock-serial':
      return (await import('../links/mock-serial.js')).mockSerialPair(name, spec.baud, clock as VirtualClock);
    case 'serial':
      return { host: await (await import('../links/serial.js')).openSerialLink(spec, clock) };
  }
}

function connectRobot(
  { id, model }: RigRobot,
  link: Link,
  lidarLink: Link | undefined,
  clock: Clock,
  seed: number,
): Robot {
  const board = connectTwinrig(link, model, clock, new Random(seed, `${id}/session`));
  if (!lidarLink || !model.lidar) return board;
  return withSensor(board, readLd06(lidarLink, clock, model.lidar.linkDelay));
}

function withSensor(robot: Robot, samples$: Robot['samples$']): Robot {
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

function twinSpec(
  { entry, start }: Placed,
  link: Link,
  lidarLink: Link | undefined,
  seed: number,
): TwinRobotSpec {
  const { id, nominal, twin } = entry;
  const flaws =
    typeof twin?.flaws === 'number'
      ? drawFlaws(nominal, twin.flaws)
      : drawFlaws(nominal, seed, `${id}/flaws`);
  const bootId = 1 + new Random(seed, `${id}/boot`).below(0xfffe);
  return { nominal, flaws, start, link, lidarLink, board: new WasmBoard({ id, bootId }) };
}

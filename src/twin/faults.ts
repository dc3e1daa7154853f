import type { Fault, FaultOn } from '../config/faults.js';
import type { Cancel } from '../core/clock.js';
import { SIDES } from '../core/kinematics.js';
import type { Random } from '../core/random.js';
import type { BoardFaults } from './board.js';
import type { WheelFaults } from './injected-faults.js';
import { bystanders, walker } from './people.js';
import type { TwinRobot } from './twin-robot.js';

const GARBAGE_BYTES = 60;
/** The clock then wraps a second and a half after the boot, and the encoder counters after a few centimetres. */
const NEAR_THE_WRAP = { bootMillis: 2 ** 32 - 1500, bootCount: 2 ** 31 - 200 };

type Injector = (robot: TwinRobot, fault: Fault, random: Random) => Cancel | undefined;

const activeFaults = new WeakMap<object, readonly { readonly key: PropertyKey; apply(): void }[]>();

/** Each injects a fault into a twin. Unless the fault ends by itself, it returns a function that removes it. */
export const TWIN_FAULTS: Record<FaultOn<'twin'>, Injector> = {
  reboot: onBoard((board, fault, random) =>
    board.reboot({
      downFor: fault.for,
      garbage: Uint8Array.from({ length: GARBAGE_BYTES }, () => random.below(256)),
    }),
  ),
  'brown-out': onBoard((board, fault) => board.reboot({ downFor: fault.for })),
  block: onBoard((board, fault) => board.block(fault.for)),
  overflow: onBoard((board, { bytes }) => board.overflow(bytes)),
  wrap: onBoard((board) => board.reboot(NEAR_THE_WRAP)),
  'emergency-stop': ({ faults }) => change([faults], 'stopPressed', true, false),
  'dead-encoder': ({ faults }, { wheel }) => change([faults.wheels[wheel]], 'encoder', 0, 1),
  'reversed-encoder': ({ faults }, { wheel }) => change([faults.wheels[wheel]], 'encoder', -1, 1),
  'stalled-wheel': ({ faults }, { wheel }) => change([faults.wheels[wheel]], 'jammed', true, false),
  'flat-battery': ({ faults }, { share }) => change([faults], 'charge', 1 - share, 1),
  'silent-lidar': ({ faults }) => change([faults], 'lidarSilent', true, false),
  'pick-up': ({ world, body }) =>
    overlapping(
      body,
      'lifted',
      () => world.pickUp(body),
      () => world.setDown(body, body.pose),
    ),
  'small-wheels': (robot, { share }) => change(bothWheels(robot), 'size', remainderAfter(share), 1),
  'wide-track': ({ faults }, { share }) => change([faults], 'track', 1 + share, 1),
  'weak-wheel': ({ faults }, { wheel, share }) =>
    change([faults.wheels[wheel]], 'strength', remainderAfter(share), 1),
  slip: (robot, { share }) => change(bothWheels(robot), 'slipperyFloor', share, 0),
  lag: (robot, { by }) => change(bothWheels(robot), 'extraLag', by, 0),
  walker: ({ world, body, clock }, _, random) => walker(world, body, clock, random),
  bystanders: ({ world, body }, { share }, random) => bystanders(world, body, share, random),
};

function onBoard(apply: (board: BoardFaults, fault: Fault, random: Random) => void): Injector {
  return ({ board }, fault, random) => {
    if (board.faults) apply(board.faults, fault, random);
    return undefined;
  };
}

/** Never quite zero, since the equations of motion divide by it. */
function remainderAfter(share: number): number {
  return Math.max(1e-4, 1 - share);
}

function bothWheels({ faults }: TwinRobot): WheelFaults[] {
  return SIDES.map((side) => faults.wheels[side]);
}

function change<Part extends object, Key extends keyof Part>(
  parts: readonly Part[],
  key: Key,
  faulty: Part[Key],
  normal: Part[Key],
): Cancel {
  const set = (value: Part[Key]) => (): void => {
    for (const part of parts) part[key] = value;
  };
  return overlapping(parts[0], key, set(faulty), set(normal));
}

/**
 * Faults on one property may overlap in time. The latest one applies, and the property is restored when the last
 * one ends.
 */
function overlapping(part: object, key: PropertyKey, apply: () => void, restore: Cancel): Cancel {
  const own = { key, apply };
  activeFaults.set(part, [...(activeFaults.get(part) ?? []), own]);
  apply();
  return () => {
    const others = (activeFaults.get(part) ?? []).filter((other) => other !== own);
    activeFaults.set(part, others);
    (others.filter((other) => other.key === key).at(-1)?.apply ?? restore)();
  };
}

import type { Fault, FaultOn } from '../config/faults.js';
import type { Cancel } from '../core/clock.js';
import { SIDES } from '../core/kinematics.js';
import type { Random } from '../core/random.js';
import type { BoardFaults } from './board.js';
import type { WheelFaults } from './injected-faults.js';
import { bystanders, walker } from './people.js';
import type { TwinRobot } from './twin-robot.js';

const GARBAGE_BYTES = 60;
/** So that the clock wraps a second and a half after the boot, and the counters a few centimetres on. */
const NEAR_THE_WRAP = { bootMillis: 2 ** 32 - 1500, bootCount: 2 ** 31 - 200 };

type Affliction = (robot: TwinRobot, fault: Fault, random: Random) => Cancel | undefined;

const inForce = new WeakMap<object, readonly { readonly key: PropertyKey; strike(): void }[]>();

/** Each brings a fault on a twin, and returns its cure if it does not pass by itself. */
export const TWIN_FAULTS: Record<FaultOn<'twin'>, Affliction> = {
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

function onBoard(strike: (board: BoardFaults, fault: Fault, random: Random) => void): Affliction {
  return ({ board }, fault, random) => {
    if (board.faults) strike(board.faults, fault, random);
    return undefined;
  };
}

/** Never quite nothing, since the equations of motion divide by it. */
function remainderAfter(share: number): number {
  return Math.max(1e-4, 1 - share);
}

function bothWheels({ faults }: TwinRobot): WheelFaults[] {
  return SIDES.map((side) => faults.wheels[side]);
}

function change<Part extends object, Key extends keyof Part>(
  parts: readonly Part[],
  key: Key,
  ill: Part[Key],
  well: Part[Key],
): Cancel {
  const set = (value: Part[Key]) => (): void => {
    for (const part of parts) part[key] = value;
  };
  return overlapping(parts[0], key, set(ill), set(well));
}

/** Faults on one thing may overlap. The latest holds, and the thing is well when the last has left. */
function overlapping(part: object, key: PropertyKey, strike: () => void, cure: Cancel): Cancel {
  const own = { key, strike };
  inForce.set(part, [...(inForce.get(part) ?? []), own]);
  strike();
  return () => {
    const others = (inForce.get(part) ?? []).filter((other) => other !== own);
    inForce.set(part, others);
    (others.filter((other) => other.key === key).at(-1)?.strike ?? cure)();
  };
}

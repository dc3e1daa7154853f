import { expect, it } from 'vitest';
import { loadRig } from '../../src/config/load.js';
import { type Clock, every } from '../../src/core/clock.js';
import { distance, ORIGIN } from '../../src/core/geometry.js';
import { VirtualClock } from '../../src/core/virtual-clock.js';
import { Walls } from '../../src/core/walls.js';
import { memoryLinkPair } from '../../src/links/memory.js';
import { connectBoard } from '../../src/session/board-driver.js';
import { buildTwin } from '../../src/session/build-twin.js';
import { CAT, rigFile, UNO_CAT } from '../support/rigs.js';

const ROS = { type: 'nano', firmware: 'ros-arduino-bridge' };
const FIRMATA = {
  type: 'uno',
  firmware: 'firmata',
  acceptNoWatchdog: true,
  // With no encoder, a bridge that coasts would magnify the least change in a ramp's steps.
  motorDriver: { type: 'tb6612fng', left: { pwm: 9, in1: 7, in2: 8 }, right: { pwm: 10, in1: 11, in2: 12 } },
  battery: UNO_CAT.board.battery,
};

/** Timers that fire only on the system's tick, as on Windows. */
function ticking(clock: Clock, tick: number): Clock {
  return {
    now: () => clock.now(),
    at: (time, task) => clock.at(Math.ceil(time / tick - 1e-9) * tick, task),
  };
}

/** How far a twin has gone after each of these spells of being asked for 200 mm/s. */
async function travels(robotEntry: object, tick: number, spells: number[]) {
  const rig = loadRig(rigFile([{ ...CAT, lidar: undefined, ...robotEntry }]));
  const [entry] = rig.robots;
  const clock = new VirtualClock();
  const host = ticking(clock, tick);
  const { host: hostEnd, device: boardEnd } = memoryLinkPair('cat');
  const links = (_: string, stream: string) => (stream === 'board' ? boardEnd : undefined);
  const twin = await buildTwin(
    rig,
    { placed: [{ entry, start: ORIGIN }], walls: new Walls([]) },
    links,
    clock,
    1,
  );
  const robot = await connectBoard(entry, hostEnd, host, 1);
  await clock.advance(6);
  robot.arm();
  await clock.advance(0.1);
  every(host, 0.02).subscribe(() => robot.drive({ left: 0.2, right: 0.2 }, 0.12));
  const gone = [];
  for (const spell of spells) {
    const from = twin.truth(0).pose;
    await clock.advance(spell);
    gone.push(distance(from, twin.truth(0).pose));
  }
  robot.close();
  return gone;
}

it.each([
  ["the host's loop", { board: { ...ROS, rawPwm: true } }],
  ["ros_arduino_bridge's loop", { board: { ...ROS, rawPwm: false } }],
  ['Firmata', { board: FIRMATA, encoders: undefined }],
  ["twinrig's firmware", {}],
])('%s drives alike when timers fire every 15.6 ms', async (_, entry) => {
  const [start, , steady] = await travels(entry, 0.0156, [0.5, 2.5, 2]);
  const [startOnTime, , steadyOnTime] = await travels(entry, 0.001, [0.5, 2.5, 2]);
  expect(Math.abs(start - startOnTime)).toBeLessThan(0.005);
  expect(steady / steadyOnTime).toBeCloseTo(1, 1.7);
  expect(Math.abs(steady / 2 - 0.2)).toBeLessThan(0.02);
});

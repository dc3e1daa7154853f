import { firstValueFrom } from 'rxjs';
import { expect, it, onTestFinished } from 'vitest';
import { clearLatches } from '../../src/bridge/handshakes.js';
import { sleep } from '../../src/core/clock.js';
import { Walls } from '../../src/core/walls.js';
import { loadRig } from '../../src/rig/load.js';
import { connectDevices } from '../../src/runtime/devices.js';
import { passTime } from '../../src/runtime/virtual-time.js';

/** The cat and the rat on an open floor, each with its board's link. */
async function twins() {
  const rig = loadRig('twin');
  const placed = rig.robots.map((entry, x) => ({
    entry: { ...entry, lidar: undefined },
    start: { x, y: 0, heading: 0 },
  }));
  const devices = await connectDevices(rig, placed, new Walls([]), 1, { faulty: true });
  onTestFinished(() => devices.close());
  const wait = (seconds: number) => passTime(devices, sleep(devices.clock, seconds));
  return { ...devices, links: [...devices.faultyLinks.values()], wait };
}

it('the word to clear does not cover a stop that is pressed while another robot boots', async () => {
  const devices = await twins();
  const { robots, clock, links, twin } = devices;
  const { ailments } = twin.robots[0];
  const press = (time: number) => {
    clock.at(time, () => Object.assign(ailments, { stopPressed: true }));
    clock.at(time + 0.05, () => Object.assign(ailments, { stopPressed: false }));
  };
  press(0);
  await devices.wait(0.5);
  clock.at(3, links[1].unplug());
  const phases = [];
  clock.at(1.9, async () => phases.push((await firstValueFrom(robots[0].status$)).phase));
  press(2);
  await passTime(devices, clearLatches(robots, clock));
  phases.push((await firstValueFrom(robots[0].status$)).phase);
  expect(phases).toEqual(['disarmed', 'emergency']);
});

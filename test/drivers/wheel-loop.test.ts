// The speed loops on the twin's motors, with only the rig file that an owner would type.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { drawRobot } from '../../bench/survey/draw.js';
import { checkFirmware } from '../../src/commands/doctor/firmware.js';
import { LinkMonitor, RobotMonitor } from '../../src/commands/doctor/monitors.js';
import { loadRig } from '../../src/config/load.js';
import { WheelHealth } from '../../src/control/wheel-health.js';
import { every } from '../../src/core/clock.js';
import { ORIGIN } from '../../src/core/geometry.js';
import { VirtualClock } from '../../src/core/virtual-clock.js';
import { Walls } from '../../src/core/walls.js';
import { configurationOf } from '../../src/drivers/twinrig/configuration.js';
import { memoryLinkPair } from '../../src/links/memory.js';
import { connectBoard } from '../../src/session/board-driver.js';
import { buildTwin } from '../../src/session/build-twin.js';
import { CAT, rigFile } from '../support/rigs.js';

const RELEASED = readFileSync(new URL('../firmware/core-0.1.0.wasm', import.meta.url));
const SEEDS = { n20: 1, kit: 2, tt: 3, romi: 4, turtlebot: 5 };
const FAMILIES = Object.keys(SEEDS);
/** In shares of the limit, each for a second. */
const STEPS = [1, 0, -1, 1, 0.3, 0.1, -0.5, 0];

const owned = (family: string) => ({ ...drawRobot(SEEDS[family]).rig.robots[0], lidar: undefined });

function hosted(family: string) {
  const robot = owned(family);
  const encoders = { ...robot.encoders, channels: family === 'tt' ? 1 : 2 };
  return { ...robot, encoders, board: { type: 'nano', firmware: 'ros-arduino-bridge', rawPwm: true } };
}

async function start(robotEntry: object, core?: Uint8Array) {
  const rig =
    'robots' in robotEntry ? robotEntry : loadRig(rigFile([robotEntry], { calibration: undefined }));
  const entry = { ...rig.robots[0], twin: { ...rig.robots[0].twin, core } };
  const clock = new VirtualClock();
  const { host, device } = memoryLinkPair('cat');
  const twin = await buildTwin(
    rig,
    { placed: [{ entry, start: ORIGIN }], walls: new Walls([]) },
    (_, stream) => (stream === 'board' ? device : undefined),
    clock,
    1,
  );
  const robot = await connectBoard(entry, host, clock, 1);
  const watch = new RobotMonitor(robot);
  const health = new WheelHealth(entry.model);
  robot.samples$.subscribe((sample) => sample.kind === 'wheels' && health.take(sample));
  await clock.advance(1);
  const limit = entry.model.limits.speed;
  const seen = { topSpeed: 0, signChanges: 0, travel: 0 };
  let way = 0;
  every(clock, 0.005).subscribe(() => {
    const { speed, duty } = twin.truth(0);
    seen.topSpeed = Math.max(seen.topSpeed, Math.abs(speed.left) / limit);
    seen.travel += speed.left * 0.005;
    if (duty.left * way < 0) seen.signChanges++;
    way = duty.left || way;
  });
  const drive = async (share: number, duration: number) => {
    for (let step = 0; step < duration * 40; step++) {
      robot.arm();
      robot.drive({ left: share * limit, right: share * limit }, 0.1);
      await clock.advance(0.025);
    }
  };
  const problem = () => watch.status.problem ?? health.problem;
  return { twin, clock, host, watch, seen, drive, problem, limit };
}

describe.each([
  ["twinrig's firmware", owned],
  ["the host's loop", hosted],
])('%s, not calibrated', (_, entryOf) => {
  it.each(FAMILIES)('takes a %s through steps of speed', async (family) => {
    const { twin, watch, seen, drive, problem, limit } = await start(entryOf(family));
    for (const share of STEPS) await drive(share, 1);
    expect(problem()).toBeUndefined();
    expect(seen.topSpeed).toBeGreaterThan(0.95);
    expect(seen.topSpeed).toBeLessThan(1.2);
    expect(seen.signChanges / STEPS.length).toBeLessThan(2);
    expect(twin.truth(0)).toMatchObject({ duty: { left: 0, right: 0 }, moving: false });
    // The wheels are up to 2% small, and a reversal may cost a slotted disc a few counts.
    expect(Math.abs(watch.all('wheels').at(-1).travel.left - seen.travel)).toBeLessThan(0.035);

    await drive(0.2, 2);
    const before = { ...seen };
    await drive(0.2, 2);
    expect((seen.travel - before.travel) / (2 * limit)).toBeCloseTo(0.2, 1.3);
    expect(seen.signChanges).toBe(before.signChanges);
  });

  it.each(FAMILIES)('starts a %s within its limit after moves too short to turn a wheel', async (family) => {
    const { seen, drive, problem } = await start(entryOf(family));
    for (let twitch = 0; twitch < 80; twitch++) {
      await drive(twitch % 2 ? 0.1 : -0.1, 0.025);
      await drive(0, 0.1);
    }
    await drive(1, 1);
    expect(problem()).toBeUndefined();
    expect(seen.topSpeed).toBeGreaterThan(0.95);
    expect(seen.topSpeed).toBeLessThan(1.2);
  });

  it.each([
    ...FAMILIES.flatMap((family) => [
      [family, { jammed: true }, 'does not turn'],
      [family, { encoder: 0 }, 'does not turn'],
    ]),
    ['n20', { encoder: -1 }, 'wrong way'],
    ['kit', { encoder: -1 }, 'wrong way'],
  ])('names the wheel of a %s with %o within 2 s, even at a crawl', async (family, fault, words) => {
    const { twin, drive, problem } = await start(entryOf(family));
    Object.assign(twin.robots[0].faults.wheels.left, fault);
    await drive(0.1, 2);
    expect(problem()).toMatch(new RegExp(`left wheel.*${words}`));
  });
});

describe('a board that was flashed with 0.1.0', () => {
  it.each(FAMILIES)('still drives a %s, and names a jam', async (family) => {
    const { twin, seen, drive, problem } = await start(owned(family), RELEASED);
    for (const share of STEPS) await drive(share, 1);
    expect(problem()).toBeUndefined();
    expect(seen.topSpeed).toBeGreaterThan(0.9);
    expect(seen.topSpeed).toBeLessThan(1.3);
    twin.robots[0].faults.wheels.left.jammed = true;
    await drive(0.6, 2);
    expect(problem()).toContain('does not turn');
  });

  it.each([
    [RELEASED, true],
    [undefined, false],
  ])('is the only one that doctor would flash again (%#)', async (core, advised) => {
    const { clock, host, watch } = await start(owned('kit'), core);
    const finding = checkFirmware({ model: 'twinrig' }, new LinkMonitor(host), watch, clock);
    await clock.advance(1);
    const { status, detail } = await finding;
    expect([status, detail.includes('twinrig flash')]).toEqual(['ok', advised]);
  });
});

it.each(['twin-kit', 'twin-tt'])('holds the calibrated %s within 110%% of its limit', async (name) => {
  const { seen, drive, problem } = await start(loadRig(name));
  for (const share of STEPS) await drive(share, 1);
  expect(problem()).toBeUndefined();
  expect(seen.topSpeed).toBeGreaterThan(0.95);
  expect(seen.topSpeed).toBeLessThan(1.1);
});

it('tells a board that knows its own pins of one-channel encoders', () => {
  const robot = { ...CAT, encoders: { ticksPerTurn: 40, channels: 1 } };
  const [wiring] = configurationOf(loadRig(rigFile([robot])).robots[0].model, 'fixed');
  expect(wiring).toMatchObject({ kind: 'wiring', singleChannel: 1 });
});

it('refuses encoders whose channels and pins disagree', () => {
  const robot = { ...owned('kit'), encoders: { ticksPerTurn: 40, channels: 1 } };
  expect(() => loadRig(rigFile([robot]))).toThrow('"channels: 1"');
});

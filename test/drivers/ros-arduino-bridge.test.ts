import { describe, expect, it } from 'vitest';
import { loadRig } from '../../src/config/load.js';
import { every } from '../../src/core/clock.js';
import { TURN } from '../../src/core/geometry.js';
import { bySide } from '../../src/core/kinematics.js';
import { VirtualClock } from '../../src/core/virtual-clock.js';
import { memoryLinkPair } from '../../src/links/memory.js';
import { connectBoard } from '../../src/session/board-driver.js';
import { RosArduinoBridgeStandIn } from '../../src/twin/stand-ins/ros-arduino-bridge.js';
import { rigFile } from '../support/rigs.js';

const STEP = 0.005;
const CIRCUMFERENCE = 0.0325 * TURN;
const TOP_SPEED = 3 * CIRCUMFERENCE;

/** A kit robot with a dead band of 30%. `sense` is what its encoders make of the travel, and `say` alters its sketch's lines. */
async function kit({
  ticksPerTurn = 1320,
  sense = (_, travel) => travel,
  say = (text) => text,
  speed = '250 mm/s',
}) {
  const entry = {
    id: 'cat',
    link: { type: 'serial', port: 'COM3' },
    board: { type: 'nano', firmware: 'ros-arduino-bridge' },
    footprint: '190 mm',
    wheels: { diameter: '65 mm', track: '130 mm' },
    encoders: { ticksPerTurn },
    motors: { topSpeed: '180 rpm' },
    limits: { speed },
  };
  const rig = loadRig(rigFile([entry], { calibration: undefined, scale: '20 mm', tick: '100 ms' }));
  const clock = new VirtualClock();
  const { host, device } = memoryLinkPair('COM3');
  const sketch = new RosArduinoBridgeStandIn(false);
  const [speeds, travel] = [bySide(() => 0), bySide(() => 0)];
  device.bytes$.subscribe((bytes) => sketch.receive(bytes));
  every(clock, STEP).subscribe(() => {
    const ticks = bySide((side) => {
      const duty = sketch.duty[side];
      const steady = (Math.sign(duty) * TOP_SPEED * Math.max(0, Math.abs(duty) - 0.3)) / 0.7;
      speeds[side] += ((steady - speeds[side]) * STEP) / 0.1;
      travel[side] += speeds[side] * STEP;
      return Math.floor((sense(side, travel[side]) * ticksPerTurn) / CIRCUMFERENCE);
    });
    const said = sketch.run(STEP, { ticks, battery: 7.4 });
    if (said) device.send(Buffer.from(say(said.toString())));
  });
  const robot = await connectBoard(rig.robots[0], host, clock, 1);
  const seen = { status: undefined };
  robot.status$.subscribe((status) => (seen.status = status));
  await clock.advance(1);
  robot.arm();
  async function drive(asked: number, seconds: number) {
    const from = travel.left;
    const driving = every(clock, 0.02).subscribe(() => robot.drive({ left: asked, right: asked }, 0.12));
    await clock.advance(seconds);
    driving.unsubscribe();
    return (travel.left - from) / seconds;
  }
  return { seen, drive, sketch };
}

describe('a ros_arduino_bridge robot', () => {
  it.each([
    [1320, 0.03],
    [1320, -0.08],
    [360, 0.03],
    [360, 0.1],
    [360, -0.25],
    [120, 0.03],
    [120, 0.1],
    [40, 0.1],
  ])('with %i counts a turn holds %f m/s, and then stops', async (ticksPerTurn, speed) => {
    const { seen, drive, sketch } = await kit({ ticksPerTurn });
    await drive(speed, 3);
    expect(Math.abs((await drive(speed, 5)) - speed)).toBeLessThan(0.01);
    await drive(0, 1);
    expect([seen.status.phase, sketch.duty]).toEqual(['armed', { left: 0, right: 0 }]);
  });

  it('is not taken for stalled while its loop climbs out of the dead band at a low speed limit', async () => {
    const { seen, drive } = await kit({ speed: '60 mm/s' });
    await drive(0.02, 5);
    expect(seen.status.phase).toBe('armed');
  });

  it.each([
    [1320, -1, /left encoder counts against its motor.*Swap that encoder's A and B/],
    [360, -1, /left encoder counts against/],
    [1320, 0, /left wheel is driven but does not turn/],
    [360, 0, /left wheel is driven but does not turn/],
  ])(
    'with %i counts a turn is stopped when an encoder counts %i times the travel',
    async (ticksPerTurn, factor, words) => {
      const sense = (side, travel) => (side === 'left' ? factor * travel : travel);
      const { seen, drive, sketch } = await kit({ ticksPerTurn, sense });
      expect((await drive(0.2, 1.3)) * 1.3).toBeLessThan(factor < 0 ? 0.15 : 1);
      expect(seen.status.problem).toMatch(words);
      expect(seen.status.problem).not.toContain('twinrig wiring');
      expect(sketch.duty).toEqual({ left: 0, right: 0 });
    },
  );

  it.each([
    [/^[^\r]+/gm, 'Invalid Command', /"Invalid Command".*USE_BASE/],
    [/^0 0/gm, '0 0 0 0', /4 counts \("0 0 0 0"\), where two are needed/],
  ])('whose sketch is built otherwise is told how (%#)', async (usual, answer, words) => {
    const { seen } = await kit({ say: (text) => text.replace(usual, answer) });
    expect(seen.status).toEqual({ phase: 'faulted', problem: expect.stringMatching(words) });
  });
});

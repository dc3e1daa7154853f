import { execSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { loadRig } from '../../src/config/load.js';
import { type Esp32Settings, settingsLine } from '../../src/drivers/esp32-settings.js';
import type { Command } from '../../src/drivers/twinrig/command.js';
import { configurationOf } from '../../src/drivers/twinrig/configuration.js';
import { readPresence } from '../../src/links/mqtt/topics.js';
import { decode, encode } from '../../src/protocol/codec.js';
import { Deframer } from '../../src/protocol/framing.js';
import { scratchFolder } from '../support/scratch.js';
import { Bench } from './bench.js';
import { boot, buildSketch, type Event } from './esp32.js';

const TEMPLATE = loadRig('esp32-mqtt').robots[0].model;
const SETTINGS: Esp32Settings = {
  id: 'cat',
  topic: 'twinrig/cat',
  wifi: { name: 'club', password: 'wifi secret' },
  broker: { host: '192.168.1.10', port: 1883 },
  login: { username: 'rig', password: 'broker secret' },
  lidar: { baud: 230_400, rx: 16, tx: 17 },
};
const IN = 'twinrig/cat/board/in';
const HALF: Command = { kind: 'driveRaw', left: 5000, right: 5000 };
const RELEASE = 'cf532fe';

/** Arms the board and gives it a command, which expires at 240 ms. */
function session(command: Command, model = TEMPLATE): Event[] {
  const bench = new Bench();
  const commands = [{ kind: 'open' }, ...configurationOf(model, 'esp32'), { kind: 'arm', epoch: 1 }, command];
  return commands.map((one: Command) => [1, IN, bench.frame(one)]);
}

const STOP_THEN_IDLE: Event[] = [...session(HALF), [100, IN, encode({ kind: 'stop' })], [7000, 'end']];
const STOP_ON_A_FULL_SOCKET: Event[] = [
  ...session(HALF),
  [10, 'full'],
  [120, IN, encode({ kind: 'stop' })],
  [1000, 'end'],
];

const joined = (lines: { value: string }[]) => lines.map(({ value }) => value).join('');

describe.each([2, 3] as const)('the ESP32 sketch, on stand-ins for Arduino core %i', (core) => {
  let sketch: string;
  beforeAll(() => {
    sketch = buildSketch(core);
  });

  /** Gives a new board its settings over USB, and plays the boot that follows. */
  function play(events: Event[], changes = {}, env = {}) {
    const flash = scratchFolder();
    boot(sketch, flash, [
      [1, 'usb', settingsLine({ ...SETTINGS, ...changes })],
      [10, 'end'],
    ]);
    return boot(sketch, flash, events, env);
  }

  it('announces itself under the topic that it was given, with a will', () => {
    const said = play([[5, 'end']], { topic: 'club/a/cat' });
    expect(readPresence(Buffer.from(said('club/a/cat/presence')[0].value))).toMatchObject({ online: true });
    expect(readPresence(Buffer.from(said('club-a-cat')[0].value))).toMatchObject({ online: false });
    expect([said('subscribe'), said('server')].map(joined)).toEqual(['club/a/cat/+/in', '192.168.1.10:1883']);
  });

  it("takes the template's pins, drives them, and reports its encoders and battery", () => {
    const edges: Event[] = [32, 33].map((pin) => [10, 'high', Uint8Array.of(pin)]);
    const said = play([...session({ kind: 'driveRaw', left: 5000, right: -2000 }), ...edges, [110, 'end']]);
    const levels = [25, 26, 23, 21, 19].map((pin) => Number(said(`pin${pin}`).at(-1)?.value));
    expect(levels).toEqual([511, 1, 204, 1, 1]);
    const reports = new Deframer()
      .push(Buffer.from(joined(said('twinrig/cat/board/out')), 'hex'))
      .map(decode);
    expect(reports.at(-1)).toMatchObject({ state: 2, leftCount: 2, battery: 7400 });
  });

  it("holds an L298N's enable pin high, and pulses an input", () => {
    const motorDriver = {
      type: 'l298n',
      left: { enable: 25, in1: 26, in2: 27 },
      right: { enable: 23, in1: 22, in2: 21 },
    };
    const model = { ...TEMPLATE, board: { ...TEMPLATE.board, motorDriver } };
    const said = play([...session({ kind: 'driveRaw', left: 2500, right: 0 }, model), [100, 'end']]);
    expect([25, 26, 27].map((pin) => Number(said(`pin${pin}`).at(-1)?.value))).toEqual([1023, 1023, 767]);
  });

  it('writes PWM only on a change, and still reports long after a stop', () => {
    const said = play(STOP_THEN_IDLE);
    expect(said('pwm').length).toBe(said('pin25').length + said('pin23').length);
    expect([said('spin').length <= 2, said('restart')]).toEqual([true, []]);
    expect(said('twinrig/cat/board/out').at(-1).time).toBeGreaterThan(6950);
  });

  it('keeps its loop going and obeys a stop while the socket is full', () => {
    const said = play(STOP_ON_A_FULL_SOCKET);
    expect(said('pin25').map(({ value }) => value)).toContain('511');
    // Both inputs high is the brake.
    expect(said('pin27')[0].time).toBeLessThanOrEqual(122);
  });

  it('stops in time while a reconnection blocks its loop, and sends nothing stale afterwards', () => {
    const said = play([...session(HALF), [20, 'down'], [2000, 'up'], [2100, 'end']]);
    expect(said('pin27')).toEqual([
      { time: 240, value: '1' },
      { time: 540, value: '0' },
    ]);
    expect(
      said('pin25')
        .map(({ value }) => value)
        .slice(-3),
    ).toEqual(['511', '1023', '0']);
    const [first] = said('twinrig/cat/board/out').filter(({ time }) => time >= 2000);
    expect(decode(new Deframer().push(Buffer.from(first.value, 'hex'))[0]).time).toBeGreaterThanOrEqual(2000);
  });

  it('loses no stop at the end of a backlog', () => {
    const backlog: Event[] = [
      [50, IN, Buffer.alloc(510, 1)],
      [50, IN, encode({ kind: 'stop' })],
    ];
    expect(play([...session(HALF), ...backlog, [100, 'end']])('pin27')[0].time).toBeLessThan(55);
  });

  it('lets go of the motors and restarts if their task hangs', () => {
    const said = play([...session(HALF), [100, 'hang'], [1000, 'end']]);
    const [{ time }] = said('restart');
    expect([time < 240, said('pin25').at(-1)]).toEqual([true, { time, value: '0' }]);
  });

  it("forwards its lidar's bytes both ways, whole", () => {
    const scan = Buffer.from(Array.from({ length: 700 }, (_, at) => at));
    const said = play([
      [1, 'lidar', scan],
      [1, 'twinrig/cat/lidar/in', Buffer.of(0xa5, 0x20)],
      [30, 'end'],
    ]);
    expect([said('twinrig/cat/lidar/out'), said('lidar')].map(joined)).toEqual([
      scan.toString('hex'),
      'a520',
    ]);
  });

  it.each([
    [{}, [], {}, /^twinrig connected: cat$/],
    [
      { wifi: { name: 'clubb', password: 'wifi secret' } },
      [],
      {},
      /wifi: It sees no network "clubb".*2\.4 GHz/,
    ],
    [{ wifi: { name: 'club', password: 'old secret' } }, [], {}, /wifi: .*password is wrong/],
    [{ login: { username: 'rig', password: 'old secret' } }, [], {}, /login: .*refuses/],
    [{}, [[0, 'down']], {}, /broker: .*as 192\.168\.1\.57, and no broker answers at 192\.168\.1\.10:1883/],
    [{}, [], { WROVER: '1' }, /pins: Its PSRAM is on GPIO 16 and 17/],
    [{ lidar: { baud: 115_200, rx: 35, tx: 13 } }, [], { WROVER: '1' }, /connected/],
  ])('says on USB why it is not connected, and no secret (%#)', (changes, events, env, words) => {
    const lines = play([...events, [4500, 'end']], changes, env)('usb');
    expect(lines.at(-1).value).toMatch(words);
    expect(joined(lines)).not.toContain('secret');
  });

  it('keeps a certificate of the usual size', () => {
    expect(joined(play([[5, 'end']], { certificate: 'x'.repeat(2100) })('certificate'))).toBe('2100');
  });

  it.each([
    ['a changed digit', (line) => line.replace('63', '64')],
    ['lost bytes', (line) => line.slice(0, 30) + line.slice(35)],
    ['a missing end', (line) => `${line.slice(0, 50)}\n`],
  ])('keeps no settings with %s', (_, damage) => {
    const flash = scratchFolder();
    const line = Buffer.from(damage(settingsLine(SETTINGS).toString()));
    expect(
      boot(sketch, flash, [
        [1, 'usb', line],
        [5, 'end'],
      ])('usb').at(-1).value,
    ).toContain('unsaved');
    expect(joined(boot(sketch, flash, [[5, 'end']])('usb'))).toMatch(/unset: .*twinrig setup/);
  });
});

it.each(['ESP32C3', 'ESP32S2', 'ESP32S3'])('the sketch says that it is not for the %s', (chip) => {
  expect(() => buildSketch(3, undefined, chip)).toThrow(/error: .*This sketch is for the classic ESP32/);
});

it('the stand-ins bring out the faults of the sketch of 0.1.0', ({ skip }) => {
  skip(spawnSync('git', ['cat-file', '-e', RELEASE]).status !== 0, 'This needs a clone with its history');
  const folder = scratchFolder();
  execSync(`git archive ${RELEASE} firmware-protocol | tar -x -C "${folder}"`);
  const sketch = buildSketch(3, join(folder, 'firmware-protocol'));
  expect(boot(sketch, folder, STOP_THEN_IDLE)('starved')).toHaveLength(1);
  // Its duty stays where the ramp was when the socket filled, until the watchdog cuts it.
  const duties = boot(sketch, folder, STOP_ON_A_FULL_SOCKET)('pin25');
  expect(duties.map(({ value }) => value)).not.toContain('511');
  expect(duties.at(-1)).toEqual({ time: 240, value: '0' });
});

import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { sleep, WallClock } from '../../src/core/clock.js';
import { distance } from '../../src/core/geometry.js';
import type { Link } from '../../src/core/link.js';
import { openPty } from '../../src/links/pty.js';
import { openSerialLink } from '../../src/links/serial.js';
import { encode } from '../../src/protocol/codec.js';
import { frameOf } from '../../src/protocol/framing.js';
import { CLI, startService, twinrig, twinrigJson } from '../support/cli.js';
import { CAT, rigFile } from '../support/rigs.js';
import { scratchFile } from '../support/scratch.js';
import { describeLinkContract, expectNothingQueued } from './contract.js';

const clock = new WallClock();

async function devicePort(onOpen: (device: Link) => unknown = () => {}) {
  const port = scratchFile('port');
  const device = await openPty(port, clock);
  onTestFinished(() => device.close());
  onOpen(device);
  return { port, device };
}

function chattering(bytes: Uint8Array) {
  return (device: Link) => {
    const timer = setInterval(() => device.send(bytes), 50);
    onTestFinished(() => clearInterval(timer));
  };
}

function realRig(port: string) {
  return rigFile([{ ...CAT, twin: undefined, lidar: undefined, link: { type: 'serial', port } }]);
}

async function diagnosis(port: string) {
  const { status, stdout } = await twinrig('doctor', '--rig', realRig(port));
  expect(status).toBe(3);
  return stdout;
}

describeLinkContract('a pty', async () => {
  const { port, device } = await devicePort();
  return { host: await openSerialLink({ port, baud: 115_200 }, clock), device };
});

it('a serial link reopens after an unplug, with nothing queued', async () => {
  const { port, device } = await devicePort();
  const host = await openSerialLink({ port, baud: 115_200 }, clock);
  onTestFinished(() => host.close());
  await expectNothingQueued(
    host,
    () => device.close(),
    async () => {
      const again = await openPty(port, clock);
      onTestFinished(() => again.close());
      return again;
    },
  );
});

it('a port that is let go a moment late still opens', async () => {
  const { port } = await devicePort();
  const holder = await openSerialLink({ port, baud: 115_200 }, clock);
  const [host] = await Promise.all([
    openSerialLink({ port, baud: 115_200 }, clock),
    sleep(clock, 0.05).then(() => holder.close()),
  ]);
  onTestFinished(() => host.close());
  expect(host.send(Uint8Array.of(1))).toBe(true);
});

it('a port that was found by a pattern and stays busy is called by its own name', async () => {
  const { port } = await devicePort();
  const holder = await openSerialLink({ port, baud: 115_200 }, clock);
  onTestFinished(() => holder.close());
  await expect(openSerialLink({ port: 'auto', baud: 115_200 }, clock, async () => port)).rejects.toThrow(
    `Serial port ${port} is busy.`,
  );
});

it('emulated twins are found by their ids, pass the doctor, and play over ptys', async () => {
  const trace = scratchFile('truth.jsonl');
  const { ready, stop } = await startService(['emulate', '--rig', 'twin', '--link', 'pty', '--trace', trace]);
  onTestFinished(stop);
  const pattern = join(dirname(ready.rig), '*at.tty');
  const { ports } = await twinrigJson('ports', pattern, '--identify');
  expect(ports.map(({ id }) => id)).toEqual(['cat', 'rat']);
  const { checks } = JSON.parse((await twinrig('doctor', '--rig', ready.rig, '--json')).stdout);
  expect(checks.filter(({ check }) => check === 'firmware')).toMatchObject([
    { status: 'ok' },
    { status: 'ok' },
  ]);

  writeFileSync(
    ready.rig,
    readFileSync(ready.rig, 'utf8').replace(/port: \S+at\.tty/g, `port: "${pattern}"`),
  );
  expect(await twinrigJson('play', 'maze', '--rig', ready.rig, '--turns', '40')).toMatchObject({ turns: 40 });
  const lines = readFileSync(trace, 'utf8')
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  expect(distance(lines[0].robots[0], lines.at(-1).robots[0])).toBeGreaterThan(10);
  expect(lines.at(-1).robots.map(({ pwm }) => pwm)).toEqual([
    [0, 0],
    [0, 0],
  ]);
});

describe('doctor names', () => {
  it('a port that is not there', async () => {
    expect(await diagnosis(scratchFile('nothing'))).toContain('There is no serial port');
  });
  it('a busy port', async () => {
    const { port } = await devicePort();
    const holder = await openSerialLink({ port, baud: 115_200 }, clock);
    onTestFinished(() => holder.close());
    expect(await diagnosis(port)).toContain('is busy');
  });

  it('a port that it may not open', async () => {
    const { port } = await devicePort();
    chmodSync(port, 0);
    // Root may open anything, unless it gives up that right.
    const asUser =
      process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];
    const [program, ...args] = [...asUser, process.execPath, CLI, 'doctor', '--rig', realRig(port)];
    expect(spawnSync(program, args, { encoding: 'utf8' })).toMatchObject({
      status: 3,
      stdout: expect.stringContaining('dialout'),
    });
  });

  it('foreign firmware', async () => {
    const { port } = await devicePort(chattering(Buffer.from('Temperature: 21.5 C\r\n')));
    expect(await diagnosis(port)).toContain('foreign firmware, which prints "Temperature: 21.5 C"');
  });

  it('another version of the protocol', async () => {
    const { port } = await devicePort(chattering(frameOf([2, 0x83, 1, 2, 3])));
    expect(await diagnosis(port)).toContain('speaks protocol version 2');
  });

  it('a wrong baud rate', async () => {
    const { port, device } = await devicePort();
    // A pty carries bytes at any rate, so this board reads the rate that the host has set, and garbles the rest.
    const identity = encode({ kind: 'identity', bootId: 1, id: [], board: 0 });
    device.bytes$.subscribe(() => {
      const baud = execFileSync('stty', ['-F', port, 'speed'], { encoding: 'utf8' }).trim();
      device.send(baud === '57600' ? identity : identity.map((byte) => byte | 0x98));
    });
    expect(await diagnosis(port)).toContain('answers at 57600, not 115200');
  });
});

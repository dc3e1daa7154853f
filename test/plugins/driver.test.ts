import { describe, expect, it } from 'vitest';
import { statusOf } from '../../src/bridge/handshakes.js';
import { loadRig } from '../../src/config/load.js';
import { every } from '../../src/core/clock.js';
import { VirtualClock } from '../../src/core/virtual-clock.js';
import { defineDriver, lineBoard } from '../../src/index.js';
import { memoryLinkPair } from '../../src/links/memory.js';
import { connectBoard } from '../../src/session/board-driver.js';
import { KIT_ROBOT, kitRig } from './rigs.js';

const PROTOCOL = {
  drive: ({ left, right }) => `${left} ${right}\n`,
  poll: '?\n',
  read: (line) => ({ counts: { left: Number(line), right: Number(line) } }),
};

/** A robot whose board counts 2000 a second while it is driven, and is asked to go ahead until `command.stop`. */
async function bench(protocol = {}, connect = (context) => lineBoard(context, { ...PROTOCOL, ...protocol })) {
  const plugins = [defineDriver({ name: 'kit', watchdog: 0.25, connect })];
  const [entry] = loadRig(kitRig(KIT_ROBOT), { plugins }).robots;
  const [clock, { host, device }] = [new VirtualClock(), memoryLinkPair('board')];
  const board = { duty: 0, count: 0, answer: (count) => `${count}\r\n` };
  device.bytes$.subscribe((bytes) => {
    for (const line of Buffer.from(bytes).toString().trim().split('\n')) {
      if (line === '?') device.send(Buffer.from(board.answer(board.count)));
      else board.duty = Number.parseFloat(line);
    }
  });
  every(clock, 0.001).subscribe(() => (board.count += board.duty > 0 ? 2 : 0));
  const robot = await connectBoard(entry, host, clock, 1);
  const travels = [];
  robot.samples$.subscribe((sample) => sample.kind === 'wheels' && travels.push(sample.travel.left));
  const pass = (seconds) => clock.advance(seconds);
  await pass(0.1);
  robot.arm();
  const commands = every(clock, 0.025).subscribe(() => robot.drive({ left: 0.4, right: 0.4 }, 0.12));
  await pass(0.3);
  expect(board.duty).toBeGreaterThan(0);
  return { robot, board, commands, travels, pass };
}

describe("a plug-in's driver", () => {
  it('lets a command expire', async () => {
    const { board, commands, pass } = await bench();
    commands.unsubscribe();
    await pass(0.135);
    expect(board.duty).toBe(0);
  });

  it('reports the battery along with the counts', async () => {
    const { robot, pass } = await bench({ read: (line) => ({ ...PROTOCOL.read(line), battery: 7.1 }) });
    const voltages = [];
    robot.samples$.subscribe(({ battery }) => voltages.push(battery));
    await pass(0.1);
    expect(new Set(voltages)).toEqual(new Set([7.1]));
  });

  it.each(['stop', 'emergencyStop', 'close'])('cuts the motors at once on %s', async (action) => {
    const { robot, board, pass } = await bench();
    robot[action]();
    expect(board.duty).toBe(0);
    await pass(0.2);
    expect(board.duty).toBe(0);
  });

  it.each(['drive', 'read'])('stops for good, and is named, when its %s throws', async (part) => {
    let broken = false;
    const { robot, board, pass } = await bench({
      [part](given) {
        if (broken) throw new Error('no good');
        return PROTOCOL[part](given);
      },
    });
    broken = true;
    await pass(0.04);
    expect(board.duty).toBe(0);
    broken = false;
    robot.arm();
    await pass(0.2);
    expect(board.duty).toBe(0);
    expect(statusOf(robot)).toEqual({
      phase: 'faulted',
      problem: expect.stringMatching(/"cat": the driver "kit" failed: no good \(driver.test.ts:\d+\)/),
    });
  });

  it('is stopped when it reports counts that are no numbers', async () => {
    let report: (report: object) => void;
    const { robot, board, pass } = await bench({}, (context) => {
      report = context.reportCounts;
      return lineBoard(context, PROTOCOL);
    });
    report({ time: 0, counts: { left: Number.NaN, right: 1 } });
    await pass(0.02);
    expect([board.duty, statusOf(robot).problem]).toEqual([0, expect.stringContaining('counts NaN and 1')]);
  });

  it.each([
    ['nothing', () => '', 'but no answer'],
    ['noise', () => 'ÿ#\n', 'but no answer'],
  ])('goes offline when its board sends %s, and resumes nothing afterwards', async (_, answer, problem) => {
    const { robot, board, pass } = await bench();
    const healthy = board.answer;
    board.answer = answer;
    await pass(0.2);
    expect([board.duty, statusOf(robot)]).toEqual([
      0,
      { phase: 'offline', problem: expect.stringContaining(problem) },
    ]);
    board.answer = healthy;
    await pass(0.2);
    expect([board.duty, statusOf(robot).phase]).toEqual([0, 'disarmed']);
  });

  it('counts on through a wrap, a garbled line and a reboot', async () => {
    const { board, travels, pass } = await bench({ counterBits: 16 });
    board.answer = (count) => `${(count << 16) >> 16}\n`;
    await pass(17);
    expect([board.count > 2 ** 15, board.duty > 0]).toEqual([true, true]);
    board.count += 9000;
    await pass(0.02);
    board.count -= 9000;
    await pass(0.2);
    expect(board.duty).toBeGreaterThan(0);
    board.count = 0;
    await pass(0.5);
    expect(board.duty).toBe(0);
    const steps = travels.slice(1).map((travel, at) => travel - travels[at]);
    expect([Math.min(...steps), Math.max(...steps) < 0.02]).toEqual([0, true]);
  });

  it.each([
    [() => undefined, /the driver "kit" failed: its "connect" must return a board/],
    [() => Promise.reject(new Error('no such mode')), /the driver "kit" failed: no such mode/],
  ])('is named when it cannot connect', (connect, message) =>
    expect(bench({}, connect)).rejects.toThrow(message),
  );
});

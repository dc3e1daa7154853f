import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FAULT_KINDS, readFault } from '../../src/config/faults.js';
import { InputError, playMaze } from '../../src/index.js';
import { replay } from '../../src/match/replay/replay.js';
import { matchers, mockRig } from '../../src/testing.js';
import { twinrig, twinrigJson } from '../support/cli.js';
import { BY_HAND, expectCleanRun } from '../support/rigs.js';
import { scratchFile } from '../support/scratch.js';

expect.extend(matchers);
const rig = mockRig();

it.each([
  ['unplug', /Robot "cat".*is not open/],
  ['stall', /Robot "cat".*reports are late/],
  ['broker-restart', /is not open/],
  ['retained', /is not open/],
  ['duplicate-id', /is not open/],
  ['reboot', /Robot "cat"/],
  ['brown-out', /Robot "cat": its board has restarted/],
  ['wrap', /Robot "cat"/],
  ['block', /reports are late/],
  ['silent-lidar', /no usable scans/],
  ['pick-up', /no usable scans/],
])('a game pauses for %s, says why, and goes on with no jump of the pose', async (kind, why) => {
  const path = [];
  const run = await rig.play('maze', {
    settings: { turns: 80, moveTimeout: 0.5 },
    faults: [`${kind},robot=cat,at=1.5s`],
    without: BY_HAND,
    onTurn: (_, [cat]) => void path.push(cat),
  });
  expect(run.warnings[0]).toMatch(why);
  expect(run.warnings.at(-1)).toContain('the game goes on');
  expect(run.report).toMatchObject({ turns: 80, botFailures: [] });
  expect(run).toStopWithin(0.25);
  expect(run).toTouchNothing();
  // In the air its wheels count travel that it does not make, until it is seen again.
  const most = kind === 'pick-up' ? 10 : 3.5;
  for (const cat of path) expect(Math.hypot(cat.x - cat.true.x, cat.y - cat.true.y)).toBeLessThan(most);
  expect(Math.hypot(path[79].x - path[79].true.x, path[79].y - path[79].true.y)).toBeLessThan(0.5);
});

it('a reboot is not blamed on the baud rate, and a silence is named once it lasts', async () => {
  const warningsOf = async (fault) =>
    (await rig.play('maze', { settings: { turns: 60 }, faults: [`${fault},robot=cat,at=1.5s`] })).warnings;
  const saying = (...words) => words.map((word) => expect.stringContaining(word));
  expect(await warningsOf('reboot')).toEqual(saying('are late', 'has restarted', 'goes on'));
  expect(await warningsOf('stall,for=0.5s')).toEqual(saying('are late', 'goes on'));
  expect(await warningsOf('stall,for=3s')).toEqual(saying('are late', 'is silent', 'goes on'));
});

it.each(['split', 'duplicate', 'overflow,at=1s', 'second-host', 'delay,by=20ms'])(
  'a game rides out %s',
  async (fault) => {
    const run = await rig.play('maze', { settings: { turns: 80 }, faults: [fault] });
    expect(run.report).toMatchObject({ turns: 80 });
    expectCleanRun(run.report);
  },
);

it.each([
  ['stalled-wheel,wheel=right', /right wheel is driven but does not turn/],
  ['dead-encoder', /left wheel is driven but does not turn/],
  ['reversed-encoder', /left wheel turns the wrong way/],
  ['flat-battery', /battery is below its minimum/],
  ['emergency-stop,for=50ms', /emergency stop/],
  ['unplug,for=60s', /is not open/],
])('%s ends a run with status 3, and its recording replays', async (fault, why) => {
  const record = scratchFile('run.mcap');
  const ended = await twinrig(
    'play',
    'maze',
    '--rig',
    'twin',
    '--fault',
    `${fault},robot=cat,at=1s`,
    '--record',
    record,
  );
  expect(ended).toMatchObject({ status: 3, stderr: expect.stringMatching(why) });
  const onWarning = (message: string) => expect.unreachable(message);
  expect(await replay(record, { onWarning })).toMatchObject({ exact: true });
});

it.each([
  ['throw', /threw/],
  ['hang', /made no move/],
  ['loop', /made no move/],
  ['flood', /made no move/],
  ['exit', /exited with status 1/],
  ['nan', /NaN|finite/],
])('a bot made to %s forfeits, and its robot stops', async (kind, reason) => {
  const run = await rig.play('maze', {
    settings: { moveTimeout: kind === 'exit' ? 7 : 1 },
    faults: [`${kind},at=1s`],
  });
  expect(run.report).toMatchObject({
    winner: 'rat',
    botFailures: [{ seat: 'cat', turn: 21, reason: expect.stringMatching(reason) }],
  });
  expect(run).toStopWithin(0.25);
});

it('huge values are held to the limits, and touch nothing', async () => {
  const run = await rig.play('maze', { settings: { turns: 100 }, faults: ['huge,for=3s'] });
  expect(run.warnings[0]).toContain('scaled down');
  expect(run).toTouchNothing();
});

it('a round finishes with no contact at 5% of frames lost and 1% damaged', async () => {
  const faults = ['board', 'lidar'].flatMap((link) => [
    `drop,share=5%,link=${link}`,
    `corrupt,share=1%,link=${link}`,
  ]);
  const report = await playMaze({ rig: 'twin', bots: ['cat', 'still'], faults });
  expect(report.ending).toBe('catch');
  expectCleanRun(report);
});

describe('a fault', () => {
  it('reads the same from a flag, an object and a file, and repeats by its seed', async () => {
    const typed = readFault('Drop, share=2,5 %; AT=500ms for=1,5');
    expect(typed).toEqual(readFault({ kind: 'drop', share: 0.025, at: 0.5, for: '1.5 s' }));
    const file = scratchFile(
      'faults.yaml',
      'version: 1\nfaults:\n  - { kind: drop, share: 30%, at: 500 ms }\n',
    );
    const play = async (...flags: string[]) =>
      (await twinrigJson('play', 'maze', '--rig', 'twin', '--turns', '40', ...flags)).robots;
    const fromFile = await play('--faults', file);
    expect(await play('--fault', 'drop,share=30%,at=0.5')).toEqual(fromFile);
    expect(await play()).not.toEqual(fromFile);
  });

  it.each([
    ['unplugg', 'twin', /Did you mean "unplug"/],
    ['unplug,fr=2s', 'twin', /Did you mean "for"/],
    ['unplug,share=5%', 'twin', /does not take this/],
    ['drop,share=5', 'twin', /with the % sign/],
    ['unplug,every=1s', 'twin', /before it has ended/],
    ['unplug,robot=dog', 'twin', /no robot "dog"/],
    ['unplug', undefined, /Add --rig/],
    ['reboot', 'uno-l298n', /only a twin/],
    ['unplug', 'firmata', /would drive on/],
  ])('%s on %s is refused', async (fault, name, message) => {
    await expect(playMaze({ rig: name, settings: { size: 600 }, faults: [fault] })).rejects.toThrow(message);
  });

  it('is a fault or a message, whatever the text', () => {
    const key = fc.constantFrom('at', 'for', 'every', 'share', 'by', 'bytes', 'wheel', '__proto__', '');
    const pairs = fc.array(fc.tuple(key, fc.oneof(fc.string(), fc.double().map(String))), { maxLength: 3 });
    const property = fc.property(
      fc.constantFrom(...Object.keys(FAULT_KINDS), 'constructor'),
      pairs,
      (kind, given) => {
        try {
          expect(
            readFault([kind, ...given.map((pair) => pair.join('='))].join(',')).at,
          ).toBeGreaterThanOrEqual(0);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

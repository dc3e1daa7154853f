import { describe, expect, it } from 'vitest';
import { checkRound } from '../../src/commands/doctor/round.js';
import { forecastRound } from '../../src/commands/forecast/index.js';
import { refuseHopelessRound } from '../../src/commands/forecast/refuse-round.js';
import { loadRig } from '../../src/config/load.js';
import { writeTwinRig } from '../../src/config/twin-rig.js';
import { playMaze } from '../../src/match/play.js';
import { twinrig } from '../support/cli.js';
import { CAT, rigFile } from '../support/rigs.js';
import { scratchFile } from '../support/scratch.js';

/** A real kit with only encoders, on a port that is not there. */
const KIT = {
  id: 'cat',
  link: { type: 'serial', port: '/dev/no-such-port' },
  footprint: '190 mm',
  wheels: { diameter: '65 mm', track: '130 mm' },
  encoders: { ticksPerTurn: 1320 },
  motors: { topSpeed: '180 rpm' },
  limits: { speed: '250 mm/s' },
};
const kitRig = (robot = {}, rest = {}) =>
  rigFile([{ ...KIT, ...robot }], { calibration: undefined, scale: '20 mm', tick: '100 ms', ...rest });

describe('a round on a twin', () => {
  it('says when a kit would be lost, and a cure with which it is not', async () => {
    const rangeSensors = [{ kind: 'ultrasonic', x: '80 mm' }];
    const rig = loadRig(kitRig({ rangeSensors }, { settings: { maze: { turns: 700 } } }));
    const { lasts, words } = await forecastRound(rig);
    expect(lasts).toBe(false);
    expect(words).toMatch(
      /after about \d+ of .* 700 turns.*two more sonars .* left and right.*lasted the 700 turns/,
    );
  });

  it('says that a game does not fit the room, and which would', async () => {
    const room = scratchFile(
      'room.yaml',
      'version: 1\nunit: m\nboundary: [[0, 0], [3, 0], [3, 4], [0, 4]]\n',
    );
    expect((await forecastRound(loadRig(kitRig({}, { room })))).words).toMatch(
      /does not fit.*--set size=1\d\d/,
    );
  });

  it.each([
    [{ lidar: { heading: '90 deg' } }, /lidar.heading: 90 deg/],
    [{ wheels: { diameter: '68 mm' } }, /much more than its wheels say.*wheels.diameter/],
  ])('is how doctor names a gross mistake in a rig of twins: %j', async (truly, cause) => {
    const rig = loadRig(rigFile([{ ...CAT, twin: { flaws: 1, truly } }], { calibration: undefined }));
    const { status, detail } = (await checkRound(rig)).at(-1);
    expect(status).toBe('failed');
    expect(detail).toMatch(cause);
    expect(detail).not.toMatch(/battery|cheapest/);
  });
});

describe('play', () => {
  it('only warns when the bot is the user’s own, which may move much less', async () => {
    const [warnings, bots] = [[], [{ act: () => ({ left_motor: 0, right_motor: 0 }) }]];
    await refuseHopelessRound('maze', {
      rig: kitRig(),
      bots,
      onWarning: (warning) => warnings.push(warning),
    });
    expect(warnings).toEqual([expect.stringMatching(/all lost by turn \d+.*doctor/)]);
  });

  it('refuses a round that has no chance before anything moves, unless it is told not to', async () => {
    const args = ['play', 'maze', '--rig', kitRig({ twin: {}, link: { type: 'memory' } }), '--turns', '500'];
    expect(await twinrig(...args)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/no chance.*sonar/),
    });
    const [hemmedIn] = JSON.parse((await twinrig(...args, '--no-forecast', '--json')).stdout).robots;
    expect(hemmedIn.blockedTurns).toBeGreaterThan(250);
  });

  it.each([{ settings: { turns: 20 } }, { bots: ['still', 'still'] }])(
    'lets a round go on that may last: %j',
    async (options) => {
      await expect(refuseHopelessRound('maze', { rig: kitRig(), ...options })).resolves.toBeUndefined();
    },
  );
});

it('a kit can be tried as a twin with no calibration', async () => {
  const rig = scratchFile('twin.yaml');
  writeTwinRig(loadRig('uno-sonars'), rig);
  expect(await playMaze({ rig, settings: { turns: 60 } })).toMatchObject({
    turns: 60,
    robots: [{ contacts: 0, timesLost: 0 }],
  });
});

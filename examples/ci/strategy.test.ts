import { matchers, mockRig } from 'twinrig/testing';
import { expect, it, vi } from 'vitest';
import act from './bot.js';

expect.extend(matchers);
// Twins keep their own time, so a busy computer gives the same results, only later.
vi.setConfig({ testTimeout: 120_000 });

// To test twins of your own robots, add `rig: './rig.yaml'`.
const rig = mockRig({ calibration: 'calibration.yaml' });

it('the robots can follow the strategy', async () => {
  const run = await rig.replay('strategy.mcap', { as: 'path' });
  expect(run).toFollowPath('strategy.mcap', { rms: 1 });
  expect(run).toTouchNothing();
});

it('the calibration is good enough to drive it blind', async () => {
  const run = await rig.replay('strategy.mcap', { as: 'commands' });
  expect(run).toFollowPath('strategy.mcap', { rms: 3 });
});

it('the bot plays on after a cable is pulled, and the motors stop meanwhile', async () => {
  const run = await rig.play('maze', {
    bots: { cat: { act }, rat: 'still' },
    settings: { turns: 60 },
    faults: [{ kind: 'unplug', robot: 'cat', at: '1 s', for: '2 s' }],
  });
  expect(run).toStopWithin(0.25);
  expect(run.pwm.cat.find(({ time }) => time > 2.5)).toMatchObject({ left: 0, right: 0 });
  expect(run.report).toMatchObject({ turns: 60, botFailures: [] });
});

import { expect, it } from 'vitest';
import { WheelHistory } from '../../src/console/wheel-history.js';

const both = (value: number) => ({ left: value, right: value });

it('commands that ripple within a tick show as their mean, at whatever point of the tick', () => {
  const history = new WheelHistory(0.1);
  for (let step = 0; step < 12; step++) {
    const time = 0.025 * step;
    history.add({ kind: 'wheels', time, takenAt: time, travel: both(0.2 * time), duty: both(0.5) });
    history.add({ kind: 'command', time, action: 'drive', wheels: both([0.24, 0.2, 0.16, 0.2][step % 4]) });
    if (step < 4) continue;
    const { commanded, measured } = history.stateAt(time + 0.01, false);
    expect([commanded.left, measured.left]).toEqual([expect.closeTo(0.2, 9), expect.closeTo(0.2, 9)]);
  }
  expect(history.stateAt(2, false)).toEqual({ commanded: both(0), silence: expect.closeTo(1.725) });
});

it('raw duty is not shown as a command to stand still', () => {
  const history = new WheelHistory(0.05);
  history.add({ kind: 'command', time: 0, action: 'driveRaw', wheels: both(1) });
  expect(history.stateAt(0.02, false).commanded).toBeUndefined();
});

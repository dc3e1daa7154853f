import fc from 'fast-check';
import { expect, it } from 'vitest';
import { every, WallClock } from '../../src/core/clock.js';
import { VirtualClock } from '../../src/core/virtual-clock.js';

it('runs virtual events in order of time, then of scheduling, and leaves out the cancelled', async () => {
  const events = fc.array(fc.record({ time: fc.nat(5), cancelled: fc.boolean() }));
  await fc.assert(
    fc.asyncProperty(events, async (all) => {
      const clock = new VirtualClock();
      const ran = [];
      for (const event of all) {
        const cancel = clock.at(event.time, () => ran.push([clock.now(), event]));
        if (event.cancelled) cancel();
      }
      await clock.advance(6);
      const due = all.filter(({ cancelled }) => !cancelled).sort((a, b) => a.time - b.time);
      expect(ran).toEqual(due.map((event) => [event.time, event]));
    }),
    { seed: 1 },
  );
});

it('keeps virtual time still during a hold', async () => {
  const clock = new VirtualClock();
  let timeAtRelease = -1;
  const release = () => {
    timeAtRelease = clock.now();
  };
  clock.at(1, () => clock.hold(new Promise((resolve) => setTimeout(resolve, 5)).then(release)));
  await clock.advance(2);
  expect([timeAtRelease, clock.now()]).toEqual([1, 2]);
});

it('ticks on absolute deadlines, and skips those that a stall has passed', () => {
  let [now, next] = [0, undefined];
  const at = (time, task) => {
    next = { time, task };
    return () => undefined;
  };
  every({ now: () => now, at }, 10).subscribe();
  const deadlines = [3, 1, 35, 0].map((late) => {
    now = next.time + late;
    next.task();
    return next.time;
  });
  expect(deadlines).toEqual([20, 30, 70, 80]);
});

it('never runs a wall-clock task early', async () => {
  const clock = new WallClock();
  const times = Array.from({ length: 40 }, (_, index) => index * 0.00037);
  const lateness = await Promise.all(
    times.map((time) => new Promise((resolve) => clock.at(time, () => resolve(clock.now() - time)))),
  );
  expect(Math.min(...lateness)).toBeGreaterThanOrEqual(0);
});

import { firstValueFrom, timer } from 'rxjs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { loadRig } from '../../src/config/load.js';
import { LiveConsole } from '../../src/console/live.js';
import { WatchedRound } from '../../src/console/watched-round.js';
import { NO_TURN_LIMIT } from '../../src/match/ituro/serve.js';
import { openLoadedRig } from '../../src/session/open-rig.js';

it("a served round's time runs from its first turn, and not while it is paused or over", async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const round = new WatchedRound({ game: { settings: { turns: NO_TURN_LIMIT, roundSeconds: 300 } } });
  const leftAfterTenSeconds = () => vi.advanceTimersByTime(10_000) && round.secondsLeft;
  expect(leftAfterTenSeconds()).toBe(300);
  round.noteTurn(undefined);
  expect(leftAfterTenSeconds()).toBe(290);
  const held = Promise.resolve();
  round.noteTurn(held);
  expect(leftAfterTenSeconds()).toBe(290);
  await held;
  expect(leftAfterTenSeconds()).toBe(280);
  round.end();
  expect(leftAfterTenSeconds()).toBe(280);
});

it('the clock of a run with no game stands still while it is paused', async () => {
  const live = new LiveConsole(0);
  const { rig } = await openLoadedRig(loadRig('twin'), {}, live.rigHooks({}));
  onTestFinished(() => rig.close());
  const clockAfter = async (seconds: number) => {
    await firstValueFrom(timer(1000 * seconds, rig.scheduler));
    const { time, paused = 0 } = live.shown.frameBuilder.frame();
    return time - paused;
  };
  const before = await clockAfter(1);
  live.runControl.pause();
  expect(await clockAfter(2)).toBeCloseTo(before, 1);
  live.runControl.resume();
  expect((await clockAfter(1)) - before).toBeCloseTo(1, 0);
});

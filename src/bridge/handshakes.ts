import { combineLatest, filter, firstValueFrom, map, type Observable, take, takeUntil, tap } from 'rxjs';
import { type Clock, every, nowAndEvery, sleep } from '../core/clock.js';
import type { Robot, RobotStatus, Sample } from '../core/robot.js';
import type { Seconds } from '../core/units.js';

const RETRY: Seconds = 0.1;
/** A board that resets when its port opens is silent for a couple of seconds. */
const BOOT_PATIENCE: Seconds = 10;
const STOP_PATIENCE: Seconds = 0.5;

/**
 * Whether every robot that was in touch reports its motors off in time. A phase is only its driver's word, so
 * it confirms nothing. The driver repeats a stop meanwhile.
 */
export async function confirmStopped(robots: readonly Robot[], clock: Clock): Promise<boolean> {
  const since = clock.now();
  const phases = robots.map((robot) => statusOf(robot).phase);
  const reports = robots
    .filter((_, index) => phases[index] !== 'offline' && phases[index] !== 'faulted')
    .map(({ samples$ }) => samples$.pipe(filter((sample) => showsMotorsOff(sample, since))));
  const [confirmed] = await Promise.all([
    reports.length === 0 || happensWithin(combineLatest(reports), clock, STOP_PATIENCE),
    // Motors also stop when their commands expire, so an order to latch gets all the repeats that there is time for.
    phases.includes('emergency') && sleep(clock, STOP_PATIENCE),
  ]);
  return confirmed;
}

/**
 * Clears each robot's emergency stop as it comes online. Only ever called on a person's word, which does not
 * cover a stop that is pressed while another robot is still awaited.
 */
export function clearLatches(robots: readonly Robot[], clock: Clock): Promise<boolean> {
  const clear = (robot: Robot): Observable<unknown> =>
    combineLatest([robot.status$, nowAndEvery(clock, RETRY)]).pipe(
      tap(([{ phase }]) => phase === 'emergency' && robot.clearEmergencyStop()),
      filter(([{ phase }]) => phase !== 'emergency' && phase !== 'offline'),
      take(1),
    );
  return happensWithin(combineLatest(robots.map(clear)), clock, BOOT_PATIENCE);
}

export function statusOf({ status$ }: Robot): RobotStatus {
  let status: RobotStatus = { phase: 'offline' };
  status$.pipe(take(1)).subscribe((present) => {
    status = present;
  });
  return status;
}

function showsMotorsOff(sample: Sample, since: Seconds): boolean {
  return (
    sample.kind === 'wheels' && sample.time >= since && sample.duty.left === 0 && sample.duty.right === 0
  );
}

function happensWithin(event$: Observable<unknown>, clock: Clock, patience: Seconds): Promise<boolean> {
  const happened$ = event$.pipe(
    map(() => true),
    takeUntil(every(clock, patience)),
  );
  return firstValueFrom(happened$, { defaultValue: false });
}

import { combineLatest, filter, firstValueFrom, map, type Observable, take, takeUntil, tap } from 'rxjs';
import { after, type Clock, nowAndEvery, sleep } from '../core/clock.js';
import type { Robot, RobotStatus, Sample } from '../core/robot.js';
import type { Seconds } from '../core/units.js';

const RETRY_PERIOD: Seconds = 0.1;
/** A board that resets when its port opens is silent for a couple of seconds. */
const BOOT_TIMEOUT: Seconds = 10;
const STOP_TIMEOUT: Seconds = 0.5;

/**
 * Whether every connected robot reports zero duty in time. A phase is only the driver's own state, so it is not
 * proof of a stop. The driver repeats the stop command meanwhile.
 */
export async function confirmStopped(robots: readonly Robot[], clock: Clock): Promise<boolean> {
  const since = clock.now();
  const phases = robots.map((robot) => statusOf(robot).phase);
  const reports = robots
    .filter((_, index) => phases[index] !== 'offline' && phases[index] !== 'faulted')
    .map(({ samples$ }) => samples$.pipe(filter((sample) => showsMotorsOff(sample, since))));
  const [confirmed] = await Promise.all([
    reports.length === 0 || happensWithin(combineLatest(reports), clock, STOP_TIMEOUT),
    // Zero duty does not prove that an emergency stop has latched, since commands also expire. So keep repeating it
    // for the whole timeout.
    phases.includes('emergency') && sleep(clock, STOP_TIMEOUT),
  ]);
  return confirmed;
}

/**
 * Clears each robot's emergency stop once, as it comes online. Call it only at a person's request. A stop that is
 * pressed again while another robot is still booting stays latched.
 */
export function clearLatches(robots: readonly Robot[], clock: Clock): Promise<boolean> {
  const clear = (robot: Robot): Observable<unknown> =>
    combineLatest([robot.status$, nowAndEvery(clock, RETRY_PERIOD)]).pipe(
      tap(([{ phase }]) => phase === 'emergency' && robot.clearEmergencyStop()),
      filter(([{ phase }]) => phase !== 'emergency' && phase !== 'offline'),
      take(1),
    );
  return happensWithin(combineLatest(robots.map(clear)), clock, BOOT_TIMEOUT);
}

/** A robot's current status. */
export function statusOf({ status$ }: Robot): RobotStatus {
  let status: RobotStatus = { phase: 'offline' };
  status$.pipe(take(1)).subscribe((current) => {
    status = current;
  });
  return status;
}

function showsMotorsOff(sample: Sample, since: Seconds): boolean {
  return (
    sample.kind === 'wheels' && sample.time >= since && sample.duty.left === 0 && sample.duty.right === 0
  );
}

function happensWithin(event$: Observable<unknown>, clock: Clock, timeout: Seconds): Promise<boolean> {
  const happened$ = event$.pipe(
    map(() => true),
    takeUntil(after(clock, timeout)),
  );
  return firstValueFrom(happened$, { defaultValue: false });
}

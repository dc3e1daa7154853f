import {
  combineLatest,
  filter,
  firstValueFrom,
  map,
  type Observable,
  startWith,
  take,
  takeUntil,
  tap,
} from 'rxjs';
import { type Clock, every } from '../core/clock.js';
import type { Robot, RobotPhase } from '../core/robot.js';
import type { Seconds } from '../core/units.js';

const RETRY: Seconds = 0.1;
/** A board that resets when its port opens is silent for a couple of seconds. */
const BOOT_PATIENCE: Seconds = 10;
const STOP_PATIENCE: Seconds = 0.5;

/** Whether every robot leaves the armed state in time. Its driver repeats a stop until then. */
export function confirmStopped(robots: readonly Robot[], clock: Clock): Promise<boolean> {
  const stopped$ = phasesOf(robots).pipe(filter((phases) => !phases.includes('armed')));
  return happensWithin(stopped$, clock, STOP_PATIENCE);
}

/**
 * Clears each robot's emergency stop as it comes online. Only ever called on a person's word, which does not
 * cover a stop that is pressed while another robot is still awaited.
 */
export function clearLatches(robots: readonly Robot[], clock: Clock): Promise<boolean> {
  const clear = (robot: Robot): Observable<unknown> =>
    combineLatest([robot.status$, every(clock, RETRY).pipe(startWith(0))]).pipe(
      tap(([{ phase }]) => phase === 'emergency' && robot.clearEmergencyStop()),
      filter(([{ phase }]) => phase !== 'emergency' && phase !== 'offline'),
      take(1),
    );
  return happensWithin(combineLatest(robots.map(clear)), clock, BOOT_PATIENCE);
}

function phasesOf(robots: readonly Robot[]): Observable<RobotPhase[]> {
  return combineLatest(robots.map((robot) => robot.status$.pipe(map((status) => status.phase))));
}

function happensWithin(event$: Observable<unknown>, clock: Clock, patience: Seconds): Promise<boolean> {
  const happened$ = event$.pipe(
    map(() => true),
    takeUntil(every(clock, patience)),
  );
  return firstValueFrom(happened$, { defaultValue: false });
}

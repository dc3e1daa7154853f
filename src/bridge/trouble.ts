import {
  combineLatest,
  distinctUntilChanged,
  map,
  type Observable,
  of,
  startWith,
  switchMap,
  take,
} from 'rxjs';
import { type Clock, every } from '../core/clock.js';
import type { RobotStatus } from '../core/robot.js';
import type { Seconds } from '../core/units.js';
import type { Pilot } from './pilot.js';
import { confusion, reportsDue, scansDue, silence } from './trouble-pose.js';

const CHECK_PERIOD: Seconds = 0.025;
const JUST_AFTER: Seconds = 1e-6;

/** Mildest first. The last two do not clear by themselves. */
const KINDS = ['stale', 'lost', 'offline', 'faulted', 'emergency'] as const;

/** Why the robots may not move. */
export interface Trouble {
  readonly kind: (typeof KINDS)[number];
  readonly robot: string;
  /** The cause and the fix. */
  readonly problem: string;
  readonly mayPass?: boolean;
}

/** A driver's problems name their robot already. */
export function describeTrouble({ robot, problem }: Omit<Trouble, 'kind'>): string {
  const name = `Robot "${robot}"`;
  return problem.startsWith(name) ? problem : `${name}: ${problem}`;
}

export function needsAPerson({ kind }: Trouble): boolean {
  return kind === 'faulted' || kind === 'emergency';
}

/** The worst trouble in the rig, or undefined while there is none. Emits changes. */
export function watchForTrouble(pilots: readonly Pilot[], clock: Clock): Observable<Trouble | undefined> {
  const statuses$ = combineLatest(pilots.map((pilot) => pilot.robot.status$));
  return combineLatest([statuses$, checks(pilots, clock).pipe(startWith(0))]).pipe(
    map(([statuses]) =>
      pilots.map((pilot, index) => troubleOf(pilot, statuses[index], clock.now())).reduce(worse),
    ),
    distinctUntilChanged((a, b) => a?.robot === b?.robot && a?.problem === b?.problem),
  );
}

/** Each period, and at the moment in between when a robot's reports or scans become late. */
function checks(pilots: readonly Pilot[], clock: Clock): Observable<Seconds> {
  return every(clock, CHECK_PERIOD).pipe(
    switchMap((now) => {
      const left =
        Math.min(...pilots.map(({ localiser }) => Math.min(reportsDue(localiser), scansDue(localiser)))) -
        now;
      if (left < 0 || left >= CHECK_PERIOD) return of(now);
      return every(clock, left + JUST_AFTER).pipe(take(1), startWith(now));
    }),
  );
}

function worse(a: Trouble | undefined, b: Trouble | undefined): Trouble | undefined {
  return a && b ? (KINDS.indexOf(b.kind) > KINDS.indexOf(a.kind) ? b : a) : (a ?? b);
}

function troubleOf(
  { model, localiser, wheelHealth }: Pilot,
  status: RobotStatus,
  now: Seconds,
): Trouble | undefined {
  const trouble = (kind: Trouble['kind'], problem: string): Trouble => ({ kind, robot: model.id, problem });
  if (status.phase !== 'armed' && status.phase !== 'disarmed') {
    return { ...trouble(status.phase, status.problem ?? status.phase), mayPass: status.mayPass };
  }
  if (wheelHealth.problem) return trouble('faulted', wheelHealth.problem);
  const silent = silence(model, localiser, now);
  if (silent) return trouble('stale', silent);
  const confused = confusion(localiser);
  return confused ? trouble('lost', confused) : undefined;
}

import {
  combineLatest,
  defer,
  distinctUntilChanged,
  EMPTY,
  map,
  Observable,
  of,
  pairwise,
  switchMap,
} from 'rxjs';
import { after, type Cancel, type Clock, nowAndEvery } from '../core/clock.js';
import type { RobotStatus } from '../core/robot.js';
import type { Seconds } from '../core/units.js';
import { localisationLost, reportsDue, rigFileMistake, scansDue, staleSensor } from './pose-problems.js';
import type { RobotController } from './robot-controller.js';

const LASTING: Seconds = 1;
const CHECK_PERIOD: Seconds = 0.025;
const JUST_AFTER: Seconds = 1e-6;

/** Mildest first. The last two do not clear by themselves. */
const KINDS = ['stale', 'lost', 'offline', 'faulted', 'emergency'] as const;

/** Why the robots may not move. */
export interface StopReason {
  readonly kind: (typeof KINDS)[number];
  readonly robot: string;
  /** The cause and the fix. */
  readonly problem: string;
  readonly mayPass?: boolean;
}

/** A driver's problems name their robot already. */
export function describeStop({ robot, problem }: Omit<StopReason, 'kind'>): string {
  const name = `Robot "${robot}"`;
  return problem.startsWith(name) ? problem : `${name}: ${problem}`;
}

export function needsAPerson({ kind }: StopReason): boolean {
  return kind === 'faulted' || kind === 'emergency';
}

/** The gravest in the rig, or undefined while there is none. Emits changes. */
export function watchStopReason(
  controllers: readonly RobotController[],
  clock: Clock,
): Observable<StopReason | undefined> {
  const statuses$ = combineLatest(controllers.map((controller) => controller.robot.status$));
  return combineLatest([statuses$, checks(controllers, clock)]).pipe(
    map(([statuses]) =>
      controllers
        .map((controller, index) => reasonToStop(controller, statuses[index], clock.now()))
        .reduce(graver),
    ),
    distinctUntilChanged((a, b) => a?.robot === b?.robot && a?.problem === b?.problem),
  );
}

/**
 * What to tell a person of a pause in their `activity`. Its first reason is given at once. A later one that may
 * pass must last first, or the chatter of a booting board would be blamed on the baud rate.
 */
export function stopWarnings(
  reason$: Observable<StopReason | undefined>,
  clock: Clock,
  activity: string,
): Observable<string> {
  return defer(() => {
    // Several robots may be at fault in one pause. Its last message names those that its warnings did.
    const named = new Set<string>();
    const warning = (reason: StopReason): string => {
      named.add(reason.robot);
      return `All robots are stopped. ${describeStop(reason)}`;
    };
    const allClear = (): string => {
      const robots = new Intl.ListFormat('en-GB').format([...named].map((robot) => `"${robot}"`));
      const subject = named.size > 1 ? `Robots ${robots} are` : `Robot ${robots} is`;
      named.clear();
      return `${subject} back, and the ${activity} goes on.`;
    };
    return reason$.pipe(
      pairwise(),
      switchMap(([before, now]) => {
        if (!now) return named.size > 0 ? of(allClear()) : EMPTY;
        return before && now.mayPass ? after(clock, LASTING).pipe(map(() => warning(now))) : of(warning(now));
      }),
    );
  });
}

/** At once, each period, and at the moment in between when a robot's reports or scans become late. */
function checks(controllers: readonly RobotController[], clock: Clock): Observable<Seconds> {
  return new Observable<Seconds>((subscriber) => {
    let cancel: Cancel | undefined;
    subscriber.add(() => cancel?.());
    return nowAndEvery(clock, CHECK_PERIOD).subscribe((now) => {
      const due = controllers.reduce(
        (first, { estimator }) => Math.min(first, reportsDue(estimator), scansDue(estimator)),
        Infinity,
      );
      cancel?.();
      if (due >= now && due < now + CHECK_PERIOD)
        cancel = clock.at(due + JUST_AFTER, () => subscriber.next(clock.now()));
      subscriber.next(now);
    });
  });
}

function graver(a: StopReason | undefined, b: StopReason | undefined): StopReason | undefined {
  return a && b ? (KINDS.indexOf(b.kind) > KINDS.indexOf(a.kind) ? b : a) : (a ?? b);
}

function reasonToStop(
  { model, estimator, wheelHealth }: RobotController,
  status: RobotStatus,
  now: Seconds,
): StopReason | undefined {
  const reason = (kind: StopReason['kind'], problem: string): StopReason => ({
    kind,
    robot: model.id,
    problem,
  });
  if (status.phase !== 'armed' && status.phase !== 'disarmed') {
    return { ...reason(status.phase, status.problem ?? status.phase), mayPass: status.mayPass };
  }
  if (wheelHealth.problem) return reason('faulted', wheelHealth.problem);
  const stale = staleSensor(model, estimator, now);
  if (stale) return reason('stale', stale);
  const lost = localisationLost(model, estimator);
  if (!lost) return undefined;
  // It would find itself, and be lost again as soon as it moved. A bad encoder looks the same, and is soon named.
  const mistake = !wheelHealth.isInDoubt && rigFileMistake(model, estimator);
  return mistake ? reason('faulted', mistake) : reason('lost', lost);
}

import { combineLatest, distinctUntilChanged, map, Observable } from 'rxjs';
import { type Cancel, type Clock, nowAndEvery } from '../core/clock.js';
import type { RobotStatus } from '../core/robot.js';
import type { Seconds } from '../core/units.js';
import { localisationLost } from './localisation-lost.js';
import { rigFileMistake } from './rig-mistakes.js';
import type { RobotController } from './robot-controller.js';
import { scanDeadline, staleSensor, wheelDeadline } from './stale-sensors.js';
import { moreSevere, type StopReason } from './stop-reason.js';

const CHECK_PERIOD: Seconds = 0.025;
/** Puts a check just past a deadline, since a sensor is stale only after it. */
const JUST_AFTER: Seconds = 1e-6;

/** The most severe reason to stop in the whole rig, or undefined while there is none. It emits each change. */
export function watchStopReason(
  controllers: readonly RobotController[],
  clock: Clock,
): Observable<StopReason | undefined> {
  const statuses$ = combineLatest(controllers.map((controller) => controller.robot.status$));
  return combineLatest([statuses$, checkTimes(controllers, clock)]).pipe(
    map(([statuses]) =>
      controllers
        .map((controller, index) => reasonToStop(controller, statuses[index], clock.now()))
        .reduce(moreSevere),
    ),
    distinctUntilChanged((a, b) => a?.robot === b?.robot && a?.problem === b?.problem),
  );
}

/** When to check: at once, each period, and just after any sensor deadline that falls between two periods. */
function checkTimes(controllers: readonly RobotController[], clock: Clock): Observable<Seconds> {
  return new Observable<Seconds>((subscriber) => {
    let cancel: Cancel | undefined;
    subscriber.add(() => cancel?.());
    return nowAndEvery(clock, CHECK_PERIOD).subscribe((now) => {
      const deadline = controllers.reduce(
        (first, { estimator }) => Math.min(first, wheelDeadline(estimator), scanDeadline(estimator)),
        Infinity,
      );
      cancel?.();
      if (deadline >= now && deadline < now + CHECK_PERIOD)
        cancel = clock.at(deadline + JUST_AFTER, () => subscriber.next(clock.now()));
      subscriber.next(now);
    });
  });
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
  // A mistake in the rig file is permanent: the robot would relocalise, and be lost again as soon as it moved. A bad
  // encoder looks the same, so wait for the wheel check if it suspects one.
  const mistake = !wheelHealth.suspectsFault && rigFileMistake(model, estimator);
  return mistake ? reason('faulted', mistake) : reason('lost', lost);
}

import { type Observable, type Subject, share, tap } from 'rxjs';
import type { Wheels } from '../core/kinematics.js';
import type { Link } from '../core/link.js';
import type { Robot, Sample } from '../core/robot.js';
import type { Seconds } from '../core/units.js';

/**
 * Bytes that the host sent or received on a link, or a command that it gave a robot. `of` names the link or the robot.
 */
export type Activity =
  | { readonly kind: 'traffic'; readonly of: string; readonly sent: boolean; readonly bytes: Uint8Array }
  | { readonly kind: 'command'; readonly of: string; readonly action: Action; readonly wheels?: Wheels };

type Action = 'arm' | 'drive' | 'driveRaw' | 'stop' | 'emergencyStop' | 'clearEmergencyStop';

/** Wraps a link so that its traffic is also emitted on `activity$`. */
export function tappedLink(link: Link, of: string, activity$: Subject<Activity>): Link {
  return {
    name: link.name,
    bytes$: link.bytes$.pipe(
      tap((bytes) => activity$.observed && activity$.next({ kind: 'traffic', of, sent: false, bytes })),
      share(),
    ),
    up$: link.up$,
    get problem() {
      return link.problem;
    },
    send(bytes) {
      const sent = link.send(bytes);
      if (sent && activity$.observed) activity$.next({ kind: 'traffic', of, sent, bytes });
      return sent;
    },
    setDtr: (asserted) => link.setDtr?.(asserted),
    setBaud: link.setBaud?.bind(link),
    close: () => link.close(),
  };
}

/**
 * Wraps a robot so that its commands are also emitted on `activity$`. Each is sent first, so that no subscriber can
 * delay a stop.
 */
export function tappedRobot(
  robot: Robot,
  samples$: Observable<Sample>,
  of: string,
  activity$: Subject<Activity>,
): Robot {
  const plain = (action: Exclude<Action, 'drive' | 'driveRaw'>) => (): void => {
    robot[action]();
    activity$.next({ kind: 'command', of, action });
  };
  const moving =
    (action: 'drive' | 'driveRaw') =>
    (wheels: Wheels, ttl: Seconds): void => {
      robot[action](wheels, ttl);
      activity$.next({ kind: 'command', of, action, wheels });
    };
  return {
    samples$,
    status$: robot.status$,
    arm: plain('arm'),
    drive: moving('drive'),
    driveRaw: moving('driveRaw'),
    stop: plain('stop'),
    emergencyStop: plain('emergencyStop'),
    clearEmergencyStop: plain('clearEmergencyStop'),
    close: () => robot.close(),
  };
}

import {
  EMPTY,
  ignoreElements,
  interval,
  map,
  merge,
  type Observable,
  startWith,
  switchMap,
  takeUntil,
  tap,
  timer,
} from 'rxjs';
import { loadRig } from '../config/load.js';
import type { LiveConsole } from '../console/live.js';
import { teleopTwist } from '../control/tracking/limits.js';
import { HardwareError } from '../core/errors.js';
import type { Twist } from '../core/kinematics.js';
import type { WheelSample } from '../core/robot.js';
import { robotsCalled } from '../session/one-robot.js';
import { openLoadedRig, type RigOptions } from '../session/open-rig.js';
import { roomFor } from '../session/room-layout.js';

/** A terminal reports no key release, so each press repeats its command for this long, and then the command expires. */
const REPEAT_MS = { every: 50, for: 60 };

/** A twist in fractions of the robot's limits, from -1 to 1. */
export type Steering = Twist | 'emergencyStop';

export interface DriveOptions extends RigOptions {
  readonly rig: string;
  readonly robot?: string;
  readonly live?: LiveConsole;
  /** False to drive without the lidar, the range sensors and the tracker. */
  readonly sensors?: boolean;
  /** The drive ends when this does. */
  readonly steering$: Observable<Steering>;
  readonly onReady: (id: string) => void;
  readonly onSample: (sample: WheelSample) => void;
}

/** Steers one robot by hand. It keeps clear of what its sensors see, and ends at the first fault. */
export async function driveByHand(options: DriveOptions): Promise<void> {
  const loaded = loadRig(options.rig, options);
  const [chosen] = robotsCalled(loaded, options.robot);
  const withoutSensors = { ...chosen.model, lidar: undefined, rangeSensors: undefined, marker: undefined };
  const entry = options.sensors === false ? { ...chosen, lidar: undefined, model: withoutSensors } : chosen;
  // Without its sensors a robot cannot find itself in the rig's room.
  const room = options.sensors === false ? undefined : loaded.room;
  // A tracker sees no obstacles, so it is of use only on a map.
  const tracked = (options.room ?? roomFor(loaded)) !== undefined && options.sensors !== false;
  const model = tracked ? entry.model : { ...entry.model, marker: undefined };
  const { rig, session } = await openLoadedRig(
    { ...loaded, room, robots: [{ ...entry, model }], tracker: tracked ? loaded.tracker : undefined },
    { ...options, realTime: true },
    { ...options.live?.rigHooks({ byHand: true, realTime: true }), activity: 'Driving by hand' },
  );
  try {
    options.onReady(entry.id);
    const command$ = options.steering$.pipe(
      switchMap((steering) => {
        if (steering !== 'emergencyStop') {
          return interval(REPEAT_MS.every, rig.scheduler).pipe(
            startWith(0),
            takeUntil(timer(REPEAT_MS.for, rig.scheduler)),
            map(() => teleopTwist(steering, model)),
          );
        }
        session.emergencyStop();
        return EMPTY;
      }),
    );
    const monitor$ = merge(
      session.robots[0].samples$.pipe(tap((sample) => sample.kind === 'wheels' && options.onSample(sample))),
      rig.robot().status$.pipe(
        tap(({ problem }) => {
          if (problem) throw new HardwareError(problem);
        }),
      ),
    ).pipe(ignoreElements());
    await rig.robot().drive(command$.pipe(takeUntil(monitor$)));
  } finally {
    await rig.close();
  }
}

import {
  defer,
  endWith,
  firstValueFrom,
  ignoreElements,
  merge,
  type Observable,
  startWith,
  switchMap,
  takeUntil,
  tap,
} from 'rxjs';
import { COMMAND_TTL } from '../../bridge/reckoning.js';
import { byHand } from '../../control/limits.js';
import { every } from '../../core/clock.js';
import { HardwareError } from '../../core/errors.js';
import { Handler } from '../../core/handling.js';
import { type Arc, wheelsOf } from '../../core/kinematics.js';
import type { WheelSample } from '../../core/robot.js';
import type { Seconds } from '../../core/units.js';
import { loadRig } from '../../rig/load.js';
import { passRealTime, passTime } from '../virtual-time.js';
import {
  onWorkbench,
  robotsCalled,
  type Workbench,
  type WorkbenchOptions,
  withChronicle,
} from '../workbench.js';

const PERIOD: Seconds = 0.025;
/** A terminal does not say when a key is let go, so each press, and each repeat, counts for this long. */
const HELD_FOR: Seconds = 0.25;

/** Shares of the robot's limits, from -1 to 1. */
export type Steering = Arc | 'emergencyStop';

export interface DriveOptions extends WorkbenchOptions {
  readonly rig: string;
  readonly robot?: string;
  readonly calibration?: string;
  /** The drive ends when this does. */
  readonly steering$: Observable<Steering>;
  readonly onReady: (id: string) => void;
  readonly onSample: (sample: WheelSample) => void;
}

/** Steers one robot by hand. There is no map, so nothing keeps it off the walls. */
export async function driveByHand(options: DriveOptions): Promise<void> {
  const rig = loadRig(options.rig, options);
  const [entry] = robotsCalled(rig, options.robot);
  await withChronicle(rig, options, (chronicle) =>
    onWorkbench(rig, { ...entry, lidar: undefined }, { ...options, chronicle }, async (bench) => {
      await passTime(bench, new Handler(bench.robot, bench.clock, options.signal).arm());
      options.onReady(entry.id);
      await passRealTime(bench, steer(bench, options));
    }),
  );
}

function steer({ robot, clock, entry }: Workbench, { steering$, onSample }: DriveOptions): Promise<unknown> {
  const driving$ = steering$.pipe(
    switchMap((steering) => {
      if (steering === 'emergencyStop') return defer(async () => robot.emergencyStop());
      const speeds = wheelsOf(byHand(steering, entry.model), entry.model.track);
      return every(clock, PERIOD).pipe(
        startWith(0),
        takeUntil(every(clock, HELD_FOR)),
        tap(() => robot.drive(speeds, 2 * PERIOD + COMMAND_TTL / 2)),
      );
    }),
    ignoreElements(),
    endWith('done'),
  );
  const watching$ = merge(
    robot.samples$.pipe(tap((sample) => sample.kind === 'wheels' && onSample(sample))),
    robot.status$.pipe(
      tap(({ problem }) => {
        if (problem) throw new HardwareError(problem);
      }),
    ),
  );
  return firstValueFrom(merge(driving$, watching$.pipe(ignoreElements())));
}

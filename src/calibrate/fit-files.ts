import { writeAtomically } from '../core/atomic-write.js';
import type { Metres } from '../core/units.js';
import { fileError } from '../rig/user-file.js';
import { fitSweep } from './motors/sweep.js';
import { fitFeedforward } from './motors/voltage-tests.js';
import { fitRecordings, type Method } from './odometry/from-recordings.js';
import { ros2ControlParameters } from './odometry/ros2-control.js';
import { checkOutputs } from './outputs.js';
import { readMotors, readOdometry } from './recordings/index.js';
import { refusing } from './refusal.js';
import { type FitSummary, fitPage } from './report/fit-summary.js';
import { summariseFeedforward, summariseSweep } from './report/motor-fit.js';
import { summariseOdometry } from './report/odometry-fit.js';

export interface OdometryFileOptions {
  readonly test?: readonly string[];
  readonly method?: Method;
  readonly ticksPerTurn?: number;
  readonly ros2?: string;
  readonly report?: string;
}

export interface MotorFileOptions {
  readonly metresPerTurn?: Metres;
  readonly report?: string;
}

export function fitOdometryFiles(paths: readonly string[], options: OdometryFileOptions = {}): FitSummary {
  const { test = [], method = 'least-squares', ticksPerTurn, ros2, report } = options;
  checkOutputs([ros2, report], [...paths, ...test]);
  const [recordings, tests] = [paths, test].map((list) =>
    list.flatMap((path) => readOdometry(path, ticksPerTurn)),
  );
  const fit = fitRecordings(recordings, tests, method);
  if (ros2) writeAtomically(ros2, ros2ControlParameters([fit.geometry]));
  return reported(summariseOdometry(fit), report);
}

export function fitMotorFile(path: string, { metresPerTurn, report }: MotorFileOptions = {}): FitSummary {
  checkOutputs([report], [path]);
  const recording = readMotors(path, metresPerTurn);
  const summary = refusing(
    (message) => fileError(path, message),
    () =>
      recording.kind === 'sweep'
        ? summariseSweep(fitSweep(recording))
        : summariseFeedforward(fitFeedforward(recording)),
  );
  return reported(summary, report);
}

function reported(summary: FitSummary, report: string | undefined): FitSummary {
  if (report) writeAtomically(report, fitPage(summary));
  return summary;
}

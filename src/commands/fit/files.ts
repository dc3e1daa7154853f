import { mapFitError } from '../../calibrate/errors.js';
import { fitSweep } from '../../calibrate/motors/sweep.js';
import { fitFeedforward } from '../../calibrate/motors/voltage-tests.js';
import { fitRecordings, type Method } from '../../calibrate/odometry/from-recordings.js';
import { ros2ControlParameters } from '../../calibrate/odometry/ros2-control.js';
import { readMotors, readOdometry } from '../../calibrate/recordings/index.js';
import { type FitSummary, fitPage } from '../../calibrate/report/fit-summary.js';
import { summariseFeedforward, summariseSweep } from '../../calibrate/report/motor-fit.js';
import { summariseOdometry } from '../../calibrate/report/odometry-fit.js';
import type { Metres } from '../../core/units.js';
import { writeAtomically } from '../../files/atomic-write.js';
import { checkOutputs } from '../../files/outputs.js';
import { fileError, printable, trackReads } from '../../files/user-file.js';
import type { RecordedRobot, Recording } from '../../record/format.js';
import { logKindOf } from '../../record/log-kind.js';
import { openRecording } from '../../record/open-recording.js';
import { robotIn } from '../logs/recorded-robot.js';
import { odometryDataIn, sweepIn } from './from-mcap.js';

interface RecordingOptions {
  /** Which robot of an MCAP recording. */
  readonly robot?: string;
  readonly warn?: (message: string) => void;
}

export interface OdometryFileOptions extends RecordingOptions {
  readonly test?: readonly string[];
  readonly method?: Method;
  readonly ticksPerTurn?: number;
  readonly ros2?: string;
  readonly report?: string;
}

export interface MotorFileOptions extends RecordingOptions {
  readonly metresPerTurn?: Metres;
  readonly report?: string;
}

export function fitOdometryFiles(paths: readonly string[], options: OdometryFileOptions = {}): FitSummary {
  const { test = [], method = 'least-squares', ticksPerTurn, ros2, report } = options;
  const [[recordings, tests], read] = trackReads(() =>
    [paths, test].map((list) =>
      list.flatMap((path) => fromMcap(path, options, odometryDataIn) ?? readOdometry(path, ticksPerTurn)),
    ),
  );
  checkOutputs([ros2, report], read);
  const fit = fitRecordings(recordings, tests, method);

  if (ros2) writeAtomically(ros2, ros2ControlParameters([fit.geometry]));
  return withReport(
    summariseOdometry(fit),
    report,
    recordings.map(({ path }) => path),
  );
}

export function fitMotorFile(path: string, options: MotorFileOptions = {}): FitSummary {
  const { metresPerTurn, report } = options;
  checkOutputs([report], [path]);
  const [recording, input] = fromMcap(
    path,
    options,
    (run, robot) => [sweepIn(run, robot), `${path} (${robot.id})`] as const,
  ) ?? [readMotors(path, metresPerTurn), path];
  const summary = mapFitError(
    (message) => fileError(path, message),
    () =>
      recording.kind === 'sweep'
        ? summariseSweep(fitSweep(recording))
        : summariseFeedforward(fitFeedforward(recording)),
  );
  return withReport(summary, report, [input]);
}

function fromMcap<T>(
  path: string,
  { robot: id, warn }: RecordingOptions,
  read: (recording: Recording, robot: RecordedRobot) => T,
): T | undefined {
  if (logKindOf(path) !== 'recording') return undefined;
  const recording = openRecording(path, warn);
  const robot = robotIn(recording, id);
  if (id === undefined && (recording.run.rig?.robots.length ?? 0) > 1)
    warn?.(printable(`${path}: this is robot "${robot.id}". Name another with --robot.`));
  return read(recording, robot);
}

function withReport(summary: FitSummary, report: string | undefined, inputs: readonly string[]): FitSummary {
  if (report) writeAtomically(report, fitPage(summary, inputs));
  return summary;
}

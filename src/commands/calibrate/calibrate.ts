import { basename } from 'node:path';
import { calibrationEntry } from '../../calibrate/calibration-entry.js';
import { diagnose } from '../../calibrate/diagnosis.js';
import { type CheckErrors, checkErrors, checkFailure, worstOf } from '../../calibrate/experiment/check.js';
import type { Estimate } from '../../calibrate/experiment/estimation.js';
import { SavedTrials } from '../../calibrate/experiment/saved-trials.js';
import { ros2ControlParameters } from '../../calibrate/odometry/ros2-control.js';
import { calibrationPage } from '../../calibrate/report/calibration.js';
import { type CalibrationOutcome, type RobotOutcome, verdictOn } from '../../calibrate/report/verdict.js';
import { requireAbility } from '../../config/firmwares.js';
import { calibratedModel, loadRig } from '../../config/load.js';
import type { RobotModel } from '../../config/model.js';
import { filesOf, type Rig, type RigRobot } from '../../config/rig.js';
import { calibratedIds, rangeProblem, writeCalibration } from '../../config/write-calibration.js';
import { writeAtomically } from '../../files/atomic-write.js';
import { checkOutputs } from '../../files/outputs.js';
import { robotsCalled, withRecorder } from '../../session/one-robot.js';
import {
  checkScaleOptions,
  type Measurement,
  type MeasureOptions,
  measure,
  referenceFor,
} from './measure.js';

export interface CalibrateOptions extends MeasureOptions {
  readonly rig: string;
  readonly out: string;
  readonly robot?: string;
  readonly report?: string;
  readonly ros2?: string;
  /** Forgets the trials of an interrupted run. */
  readonly restart?: boolean;
}

export interface Calibrated extends RobotOutcome, Pick<Measurement, 'rigSeconds' | 'contacts'> {
  /** The check run's errors with the earlier and with the new figures. Both are absent if the fit failed. */
  readonly before?: CheckErrors;
  readonly after?: CheckErrors;
}

export interface Calibration extends CalibrationOutcome {
  readonly rig: Rig;
  readonly robots: readonly Calibrated[];
}

/** Measures each robot in turn. If all pass their check runs, it saves each estimate that beats the file's figures. */
export async function calibrate(options: CalibrateOptions): Promise<Calibration> {
  const { out, report, ros2 } = options;
  const rig = loadRig(options.rig, { plugins: options.plugins });
  const chosen = robotsCalled(rig, options.robot);
  checkOutputs([out, report, ros2, options.record], [rig.path, options.room ?? rig.path]);
  // Of the outputs, only `out` may replace the rig's own calibration file.
  checkOutputs([report, ros2, options.record], filesOf(rig));
  const known = calibratedIds(out);
  const existing = chosen.map(({ id }) =>
    known.includes(id) ? calibratedModel(rig.path, id, out) : undefined,
  );
  const entries = chosen.map((entry, index) => withRangeScaleOf(existing[index], entry));
  const saves = entries.map((entry) => {
    requireAbility(entry.model, 'duty', 'calibration');
    checkScaleOptions(entry, options);
    const body = entry.twin && [entry.twin, options.seed];
    const reference = referenceFor(entry, options.with);
    // Saved trials are resumed only if they were made under the same conditions.
    const conditions = [
      entry.model,
      reference,
      options.pattern,
      entry.lidar?.direction,
      body,
      ...(options.tapedRun ? ['taped'] : []),
    ];
    return new SavedTrials(out, entry.id, conditions);
  });
  // Read every robot's saved trials now, so that a bad file is reported before the first robot moves.
  for (const saved of saves) {
    if (options.restart) saved.discard();
    else saved.read();
  }

  return withRecorder('Calibration', rig, options, async (recorder) => {
    const robots: Calibrated[] = [];
    for (const [index, entry] of entries.entries()) {
      const measurement = await measure(rig, entry, saves[index], { ...options, recorder });
      const robot = validate(measurement, entry, rig, existing[index], out);
      // These trials gave a bad fit, and resuming from them would give it again.
      if (robot.problem) saves[index].discard();
      robots.push(robot);
    }
    const calibration = save(rig, robots, options);
    if (calibration.accepted) for (const saved of saves) saved.discard();
    if (report) writeAtomically(report, calibrationPage(calibration, rig));
    const { headline, details } = verdictOn(calibration);
    recorder.conclude([headline, ...details].join('\n'), calibration.accepted);
    return calibration;
  });
}

function save(rig: Rig, robots: readonly Calibrated[], { out, ros2 }: CalibrateOptions): Calibration {
  if (robots.some(({ problem }) => problem))
    return { rig, out, robots: robots.map((robot) => ({ ...robot, written: false })), accepted: false };
  const better = robots.flatMap(({ estimate, written }) =>
    estimate && written ? calibrationEntry(estimate, rig, new Date()) : [],
  );
  const ids = rig.robots.map(({ id }) => id);
  const previous = better.length > 0 ? writeCalibration(out, better, ids) : undefined;
  if (ros2)
    writeAtomically(ros2, ros2ControlParameters(robots.map(({ id }) => calibratedModel(rig.path, id, out))));
  return { rig, out, robots, accepted: true, previous };
}

/** Carries over the lidar range scale from the file being replaced, so that the new sizes are corrected by it too. */
function withRangeScaleOf(existing: RobotModel | undefined, entry: RigRobot): RigRobot {
  const [{ lidar }, rangeScale] = [entry.model, existing?.lidar?.rangeScale];
  return lidar && rangeScale
    ? { ...entry, model: { ...entry.model, lidar: { ...lidar, rangeScale } } }
    : entry;
}

/** The reason why an estimate must not be saved, if there is one. */
export function whyRejected(estimate: Estimate, rig: Rig): string | undefined {
  return checkFailure(estimate, estimate.model) ?? rangeProblem(calibrationEntry(estimate, rig, new Date()));
}

function validate(
  measurement: Measurement,
  { id, model, nominal }: RigRobot,
  rig: Rig,
  existing: RobotModel | undefined,
  out: string,
): Calibrated {
  const earlier = existing
    ? { model: existing, file: out }
    : { model, file: basename((model.calibrated && rig.calibration) || rig.path) };
  const rejected = { ...measurement, id, earlier, diagnosis: [], written: false };
  if (!('estimate' in measurement)) return rejected;
  const { estimate } = measurement;
  const [before, after] = [earlier.model, estimate.model].map((one) => checkErrors(estimate, one));
  const problem = whyRejected(estimate, rig);
  if (problem) return { ...rejected, before, after, problem };
  // Keep the existing figures if they did better on the check run. That run measures only distances and turns, so also
  // require that they have no gross error (such as in the lidar's heading) and lack nothing that was just measured.
  const keepsExisting =
    existing &&
    !estimate.rangeScale &&
    (existing.coastTime !== undefined || estimate.model.coastTime === undefined) &&
    worstOf(before) < worstOf(after) &&
    diagnose(existing, estimate.model).length === 0;
  const diagnosis = diagnose(nominal, estimate.model);
  return { ...measurement, id, earlier, before, after, diagnosis, written: !keepsExisting };
}

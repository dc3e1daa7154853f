import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { calibrationEntry } from '../../../calibrate/calibration-entry.js';
import { type Mistake, mistakesIn } from '../../../calibrate/diagnosis.js';
import type { Estimate } from '../../../calibrate/experiment/estimation.js';
import { SavedTrials } from '../../../calibrate/experiment/saved-trials.js';
import { meanDiameter } from '../../../calibrate/odometry/leg.js';
import { recounted } from '../../../calibrate/recount.js';
import { valueAt } from '../../../config/edit-rig.js';
import { inability } from '../../../config/firmwares.js';
import type { RigRobot } from '../../../config/rig.js';
import { writeCalibration } from '../../../config/write-calibration.js';
import { HardwareError, InputError } from '../../../core/errors.js';
import { millimetres } from '../../../core/format.js';
import { writeAtomically } from '../../../files/atomic-write.js';
import { readYamlText } from '../../../files/checked-file.js';
import { whyRejected } from '../../calibrate/calibrate.js';
import { humanOperator } from '../../calibrate/human-operator.js';
import { measure, referenceFor } from '../../calibrate/measure.js';
import type { SetupContext } from '../context.js';
import type { Step } from '../step.js';
import { surroundingsOf } from '../surroundings.js';

export const calibration: Step = {
  title: 'The calibration',
  perRobot: true,
  later: 'With no lidar and no tracker this needs a tape measure: run "twinrig calibrate".',
  applies: ({ model }) => !inability(model.board, 'duty'),

  async run(setup, robot) {
    const { dialogue } = setup;
    if (robot.model.calibrated && !(await dialogue.confirm('It has a calibration. Measure it again?', true)))
      return 'It keeps its calibration.';
    const out = setup.fileFor('calibration.yaml');
    const measured = await estimateOf(setup, robot, out);
    const mistakes = mistakesIn(robot.nominal, measured.model);
    const ticks = mistakes.find(({ at }) => at[0] === 'encoders')?.value;
    const estimate = ticks === undefined ? measured : recounted(measured, Number(ticks));
    const { rig } = setup;
    const { model } = estimate;
    const problem = whyRejected(estimate, rig);
    if (problem) throw new HardwareError(`Robot "${robot.id}" was not calibrated. ${problem}`);
    if (model.track > 2 * model.radius)
      throw new InputError(
        `${setup.path}: Robot "${robot.id}" has a track of ${millimetres(model.track, 0)}, so its footprint cannot be ${millimetres(2 * model.radius, 0)}. ` +
          'Give the diameter, not the radius, of a circle that holds the whole robot.',
      );

    // Start from a copy of the rig's calibration, so that the other robots keep their figures.
    if (rig.calibration !== undefined && !existsSync(out))
      writeAtomically(out, readYamlText(rig.calibration, 'calibration file'));
    const ids = rig.robots.map(({ id }) => id);
    writeCalibration(out, [calibrationEntry(estimate, rig, new Date())], ids, { backUp: false });
    const corrections = mistakes.map((mistake) => correct(setup, robot, mistake));
    setup.edit({ at: ['calibration'], value: basename(out) });
    return [
      `Its wheels are ${millimetres(meanDiameter(model), 1)} across and ${millimetres(model.track, 1)} apart. ${basename(out)} has the rest.`,
      ...corrections,
    ].join('\n');
  },
};

async function estimateOf(setup: SetupContext, robot: RigRobot, out: string): Promise<Estimate> {
  const { dialogue, options, session } = setup;
  const { id } = robot;
  const byTape = referenceFor(robot) === 'tape';
  if (byTape)
    await dialogue.request(
      'With no lidar and no tracker, you measure its moves. Fetch a tape measure and a protractor.',
    );
  await dialogue.announce(
    `Robot "${id}" will drive back and forth and spin, at up to full power, for about two minutes.` +
      (byTape ? '' : ' If it has little room, it first drives to where there is more. Stand well back.'),
  );
  const saved = new SavedTrials(out, id, [robot.model, robot.lidar?.direction, robot.twin, options.seed]);
  if (options.restart || !saved.isResumable()) saved.discard();
  const roam = byTape ? undefined : surroundingsOf(setup, robot);
  const measurement = await measure(setup.rig, robot, saved, {
    ...session,
    pattern: 'brief',
    roam,
    operator: () => humanOperator(id, dialogue),
    onProgress: (_, done, total) => dialogue.progress('trials', done, total),
  });
  saved.discard();
  if ('estimate' in measurement) return measurement.estimate;
  throw new HardwareError(`Robot "${id}" was not calibrated. ${measurement.problem}`);
}

function correct(setup: SetupContext, robot: RigRobot, { finding, at, value }: Mistake): string {
  const [before = at[0] === 'lidar' ? '0 deg' : undefined] = setup.editRobot(robot, { at, value });
  // A twin's true body is built from these keys too, so pin the old value under `truly`.
  const isPinned = valueAt(robot.twin, ['truly', ...at]) !== undefined;
  if (robot.twin && at[0] !== 'motors' && !isPinned)
    setup.editRobot(robot, { at: ['twin', 'truly', ...at], value: before });
  return `${finding} ${at.join('.')} is now ${value}.`;
}

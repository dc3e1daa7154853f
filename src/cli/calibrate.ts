import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { Operator } from '../calibrate/experiment/tape-reference.js';
import { calibrationTables } from '../calibrate/report/calibration.js';
import type { Calibrated, CalibrateOptions, Calibration } from '../commands/calibrate/calibrate.js';
import { calibrate } from '../commands/calibrate/calibrate.js';
import { humanOperator } from '../commands/calibrate/human-operator.js';
import { length, restartOption } from './shared/arguments.js';
import { EXIT } from './shared/exit-status.js';
import { abortOnInterrupt } from './shared/interrupts.js';
import { table, warn } from './shared/output.js';
import { progressBar } from './shared/progress.js';
import { Questions } from './shared/questions.js';
import { addRobotFlags, type RobotFlags } from './shared/robot-flags.js';
import { withConsole } from './shared/with-console.js';

const HELP = `
The robot drives back and forth, and spins on the spot at up to full power. If this is
interrupted, run it again to resume. If the result fails its check run, nothing is
saved and the exit status is 1.

Examples:
  twinrig calibrate --rig twin-raw --out calibration.yaml --report calibration.html
  twinrig calibrate --rig ./rig.yaml --out calibration.yaml --taped-run
  twinrig calibrate --rig ./rig.yaml --out calibration.yaml --with tape --floor 2m`;

type Flags = RobotFlags & Omit<CalibrateOptions, 'operator'>;

export function define(command: Command): void {
  addRobotFlags(command, 'by default each in turn')
    .requiredOption('--out <file>', 'the calibration file to write')
    .addOption(
      new Option(
        '--with <sensor>',
        'what measures the true motion; by default the first that the robot has',
      ).choices(['lidar', 'tracker', 'tape']),
    )
    .addOption(
      new Option('--pattern <pattern>', "straight runs with spins, or with UMBmark's squares")
        .choices(['runs', 'squares'])
        .default('runs'),
    )
    .option(
      '--floor <width>',
      'the diameter of the clear floor around the robot (default: 1.5m)',
      length(0.3, 20, '0.3 m to 20 m'),
    )
    .option('--taped-run', "find the lidar's range scale from one straight run that you measure with a tape")
    .option('--room <file>', "find the lidar's range scale from a list of the room's measured walls")
    .addOption(restartOption())
    .option('--report <file>', 'write the verdict and the plots as one HTML file')
    .option('--ros2 <file>', "write parameters for ros2_control's diff_drive_controller")
    .addHelpText('after', HELP)
    .action(async (flags: Flags) => {
      const signal = abortOnInterrupt();
      const questions = new Questions(signal);
      const operator = (id: string): Operator => humanOperator(id, questions);
      const result = await withConsole({ ...flags, awaitPage: true }, (viewing, live) =>
        calibrate({
          ...flags,
          ...viewing,
          twinSpeed: live && (() => live.runControl.speed),
          signal,
          warn,
          operator,
          onProgress,
        }),
      ).finally(() => questions.close());
      const { accepted, previous } = result;
      const robots = result.robots.map(({ estimate, earlier: _, ...figures }) => ({
        ...figures,
        witness: estimate?.reference.name,
      }));
      if (flags.json) console.log(JSON.stringify({ accepted, robots, previous }));
      else if (accepted) console.log(describe(result));
      if (accepted) return;
      for (const { id, problem } of robots)
        if (problem) console.error(`error: Robot "${id}" was not calibrated. ${problem}`);
      console.error(
        `No calibration was written, and ${flags.out} is as it was. ${flags.report ? `${flags.report} shows what was measured. ` : ''}Fix the cause, and run this again.`,
      );
      process.exitCode = EXIT.checkFailed;
    });
}

function onProgress(id: string, done: number, total: number): void {
  progressBar(`trials of ${id}`)(done, total);
}

function describe({ rig, robots, out, previous }: Calibration): string {
  const parts = robots.flatMap((robot) => [
    ...calibrationTables(robot, rig).map(table),
    ...notesOn(robot, out),
  ]);
  if (robots.some(({ written }) => written))
    parts.push(
      `Wrote ${out}${rig.calibration === resolve(out) ? ', which the rig file names.' : '. Name it as "calibration" in the rig file, or with --calibration.'}`,
    );
  if (previous) parts.push(`What it held before is in ${previous}.`);
  return parts.join('\n\n');
}

function notesOn({ id, estimate, written, before, after, diagnosis }: Calibrated, out: string): string[] {
  return [
    ...(estimate?.reference.name === 'lidar' && !estimate.model.lidar?.rangeScale
      ? [
          `The sizes of "${id}" share its lidar's error of scale, often 1%. --taped-run or --room removes that.`,
        ]
      : []),
    ...diagnosis.map((mistake) => `Robot "${id}": ${mistake}`),
    ...(written &&
    before &&
    after &&
    after.distanceError > before.distanceError &&
    after.turnError > before.turnError
      ? [`The figures that "${id}" had did better on the check run than these.`]
      : []),
    ...(written ? [] : [`${out} keeps its figures for "${id}", which did better on the check run.`]),
  ];
}

import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Operator } from '../calibrate/experiment/tape-reference.js';
import type { Calibrated, CalibrateOptions, Calibration } from '../commands/calibrate/calibrate.js';
import { person } from '../commands/calibrate/person.js';
import type { Metres } from '../core/units.js';
import { parseQuantity } from '../files/quantity.js';
import { interruption } from './interrupts.js';
import { progressBar } from './progress.js';
import { Questions } from './questions.js';
import { table, warn } from './report.js';
import { addRobotFlags, type RobotFlags } from './robot-flags.js';
import { withConsole } from './view-flags.js';

const EXAMPLES = `
Examples:
  twinrig calibrate --rig ./rig.yaml --out calibration.yaml --report calibration.html
  twinrig calibrate --rig ./rig.yaml --out calibration.yaml --taped-run
  twinrig calibrate --rig ./rig.yaml --out calibration.yaml --with tape --floor 2m

The motors are run up to full duty, on the spot. If this is interrupted, run it again to resume.
A fit that fails its check run exits with 1, and saves no figures.`;

type Flags = RobotFlags & Omit<CalibrateOptions, 'operator'>;

export function addCalibrate(program: Command): void {
  const command = program
    .command('calibrate')
    .description("measure each robot's wheels, motors, lidar mounting and delays");
  addRobotFlags(command, 'by default each in turn')
    .requiredOption('--out <file>', 'the calibration file to write')
    .addOption(
      new Option(
        '--with <sensor>',
        'the outside measurement; by default the first that the robot has',
      ).choices(['lidar', 'tracker', 'tape']),
    )
    .addOption(
      new Option('--pattern <pattern>', "straight runs with spins, or with UMBmark's squares")
        .choices(['runs', 'squares'])
        .default('runs'),
    )
    .option('--floor <width>', 'across the clear circle round the robot (default: 1.5m)', width)
    .option('--taped-run', "ask for the taped length of one straight run, to find the lidar's range scale")
    .option('--room <file>', 'a list of walls for the room that it stands in, to find the same')
    .option('--restart', 'begin afresh, and not where an interrupted run left off')
    .option('--report <file>', 'write the verdict and the plots as one HTML file')
    .option('--ros2 <file>', "write parameters for ros2_control's diff_drive_controller")
    .addHelpText('after', EXAMPLES)
    .action(async (flags: Flags) => {
      const { calibrate } = await import('../commands/calibrate/calibrate.js');
      const signal = interruption();
      const questions = new Questions(signal);
      const operator = (id: string): Operator => person(id, questions);
      const result = await withConsole({ ...flags, awaitPage: true }, (viewing, live) =>
        calibrate({
          ...flags,
          ...viewing,
          twinSpeed: live && (() => live.cockpit.speed),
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
      else if (accepted) console.log(await describe(result));
      if (accepted) return;
      for (const { id, problem } of robots)
        if (problem) console.error(`error: Robot "${id}" was not calibrated. ${problem}`);
      console.error(
        `No calibration was written, and ${flags.out} is as it was. ${flags.report ? `${flags.report} shows what was measured. ` : ''}Mend the cause, and run this again.`,
      );
      process.exitCode = 1;
    });
}

function width(text: string): Metres {
  const reading = parseQuantity(text, 'length');
  if ('problem' in reading) throw new InvalidArgumentError(reading.problem);
  if (!(reading.value >= 0.3 && reading.value <= 20))
    throw new InvalidArgumentError('Give from 0.3 m to 20 m.');
  return reading.value;
}

function onProgress(id: string, done: number, total: number): void {
  progressBar(`trials of ${id}`)(done, total);
}

async function describe({ rig, robots, out, previous }: Calibration): Promise<string> {
  const { calibrationTables } = await import('../calibrate/report/calibration.js');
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

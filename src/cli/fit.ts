import { type Command, Option } from 'commander';
import type { FitSummary } from '../calibrate/report/fit-summary.js';
import type { MotorFileOptions, OdometryFileOptions } from '../commands/fit/files.js';
import { fitMotorFile, fitOdometryFiles } from '../commands/fit/files.js';
import { jsonOption, positiveNumber } from './shared/arguments.js';
import { table, warn } from './shared/output.js';

const ODOMETRY_EXAMPLES = `
Examples:
  twinrig fit odometry square/ circular/ --test free/ --report fit.html
  twinrig fit odometry drive.csv --ticks-per-turn 1440 --ros2 controllers.yaml`;
const MOTOR_EXAMPLES = `
Examples:
  twinrig fit motors sysid_data.json
  twinrig fit motors sweep.csv --report motors.html`;

interface Flags {
  readonly json?: boolean;
}

export function define(command: Command): void {
  command.addHelpText(
    'after',
    '\nExamples:\n  twinrig fit odometry run.mcap\n  twinrig fit motors sweep.csv',
  );

  const odometry = command
    .command('odometry')
    .description('find the wheel diameters and the track width')
    .argument('<path...>', 'OptiOdom folders, .tuple files, CSV files or MCAP recordings of one robot')
    .option('--test <path...>', 'held-out recordings to score the result on')
    .addOption(
      new Option('--method <method>', 'the fitting method')
        .choices(['least-squares', 'umbmark'])
        .default('least-squares'),
    )
    .option('--ticks-per-turn <n>', 'for CSV: encoder counts in one turn of a wheel', positiveNumber)
    .option('--ros2 <file>', "write parameters for ros2_control's diff_drive_controller");
  addOutputFlags(odometry)
    .addHelpText('after', ODOMETRY_EXAMPLES)
    .action((paths: string[], flags: OdometryFileOptions & Flags) => {
      print(fitOdometryFiles(paths, { ...flags, warn }), flags);
    });

  const motors = command
    .command('motors')
    .description('fit the speed of each motor against voltage or PWM duty')
    .argument('<file>', 'WPILib SysId JSON, a PWM sweep as CSV, or an MCAP recording')
    .option(
      '--metres-per-turn <m>',
      'how far a wheel rolls in one turn, where the file does not say',
      positiveNumber,
    );
  addOutputFlags(motors)
    .addHelpText('after', MOTOR_EXAMPLES)
    .action((path: string, flags: MotorFileOptions & Flags) => {
      print(fitMotorFile(path, { ...flags, warn }), flags);
    });
}

function addOutputFlags(command: Command): Command {
  return command
    .option('--robot <id>', 'for MCAP: which robot; by default the first that moved')
    .option('--report <file>', 'write the plots as one HTML file')
    .addOption(jsonOption());
}

function print({ json, text }: FitSummary, flags: Flags): void {
  const parts = text.map((part) => (typeof part === 'string' ? part : table(part)));
  console.log(flags.json ? JSON.stringify(json) : parts.join('\n\n'));
}

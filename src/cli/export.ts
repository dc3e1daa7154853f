import { type Command, Option } from 'commander';
import { exportRos2 } from '../commands/export/ros2.js';
import { InputError } from '../core/errors.js';
import { checkOutputs } from '../files/outputs.js';
import { openRecording } from '../record/open-recording.js';
import type { TableName } from '../record/tables.js';
import { writeTable } from '../record/tables.js';
import { jsonOption } from './shared/arguments.js';
import { table, warn } from './shared/output.js';

const TABLES: readonly TableName[] = [
  'poses',
  'moves',
  'events',
  'estimates',
  'wheels',
  'commands',
  'scans',
  'ranges',
  'tracker',
];
const HELP = `
Examples:
  twinrig export run.mcap --out poses.csv
  twinrig export run.mcap --table wheels --out wheels.csv
  twinrig export run.mcap --ros2 cat_bag --robot cat`;

interface ExportFlags {
  readonly out?: string;
  readonly table?: TableName;
  readonly ros2?: string;
  readonly robot?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<file>', 'an MCAP recording')
    .option('--out <file>', 'the CSV file to write')
    .addOption(
      new Option(
        '--table <table>',
        'the table to write (default: poses, or wheels if there was no game)',
      ).choices(TABLES),
    )
    .addOption(
      new Option('--ros2 <folder>', 'write a ROS 2 bag into this new folder').conflicts(['out', 'table']),
    )
    .addOption(new Option('--robot <id>', 'for a bag: only this robot, with no namespace').conflicts('out'))
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action((file: string, flags: ExportFlags) => {
      if (flags.ros2 !== undefined) return exportBag(file, flags.ros2, flags);
      if (flags.out !== undefined) return exportTable(file, flags.out, flags);
      throw new InputError(
        'Say what to write: --out FILE.csv for a table, or --ros2 FOLDER for a ROS 2 bag.',
      );
    });
}

function exportTable(file: string, out: string, { table: asked, json }: ExportFlags): void {
  checkOutputs([out], [file]);
  const recording = openRecording(file, warn);
  const name = asked ?? (recording.run.game ? 'poses' : 'wheels');
  const rows = writeTable(recording, name, out);
  if (json) console.log(JSON.stringify({ table: name, rows }));
  else console.error(`Wrote ${rows} rows of ${name} to ${out}.`);
}

async function exportBag(file: string, folder: string, { robot, json }: ExportFlags): Promise<void> {
  const { topics, map } = await exportRos2(openRecording(file, warn), folder, robot);
  if (json) return console.log(JSON.stringify({ topics, map }));
  const rows = Object.entries(topics).map(([topic, count]) => [topic, String(count)]);
  console.log(table([['topic', 'messages'], ...rows.sort()]));
  console.error(`Wrote the bag ${folder}${map === undefined ? '' : `, and its map as ${map}`}.`);
}

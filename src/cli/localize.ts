import { basename } from 'node:path';
import type { Command } from 'commander';
import { drawPath, pathSvg } from '../commands/localize/plot.js';
import { localizeRecording } from '../commands/localize/recording.js';
import type { Localised } from '../commands/localize/scans.js';
import { localizeScans, whyUntrusted } from '../commands/localize/scans.js';
import { surfacesIn } from '../commands/logs/map-surfaces.js';
import { checkLogOptions, filesOfLog, readScans } from '../commands/logs/read-scans.js';
import { InputError } from '../core/errors.js';
import { writeAtomically } from '../files/atomic-write.js';
import { checkOutputs } from '../files/outputs.js';
import { filesOfArena } from '../maps/files.js';
import { logKindOf } from '../record/log-kind.js';
import { openRecording } from '../record/open-recording.js';
import { readPose } from '../session/start-flags.js';
import { jsonOption } from './shared/arguments.js';
import { EXIT } from './shared/exit-status.js';
import { addLogFlags, type LogFlags, logOptionsOf } from './shared/log-flags.js';

const HELP = `
Examples:
  twinrig localize office.log --map office.yaml --start 0.6,-0.03,-0.35 --svg path.svg
  twinrig localize my_bag --map map.yaml --start 6.4,-8.9,98deg`;

interface LocalizeFlags extends LogFlags {
  readonly map?: string;
  readonly start?: string;
  readonly svg?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<log>', 'a CARMEN log, a ROS 2 bag or a recording')
    .option('--map <file>', "a ROS map's YAML, or a list of walls; by default a recording's or a bag's own")
    .option(
      '--start <x,y,heading>',
      "the first pose, in metres and radians; by default a recording's or a bag's own",
    );
  addLogFlags(command)
    .option('--svg <file>', 'write the plot')
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(async (log: string, flags: LocalizeFlags) => {
      const { map, svg, json } = flags;
      checkOutputs([svg], () => [...filesOfLog(log), ...filesOfArena(map)]);
      const found = await localize(log, flags);
      const { poses } = found;
      const doubted = found.doubts.filter(Boolean).length;
      if (svg !== undefined) writeAtomically(svg, pathSvg(found, basename(log)));
      const untrusted = whyUntrusted(found);
      const path = poses.map(({ x, y, heading }) => [x, y, heading]);
      if (json) console.log(JSON.stringify({ poses: path, doubted, trusted: !untrusted }));
      else {
        const { x, y, heading } = poses[poses.length - 1];
        const end = `(${x.toFixed(3)}, ${y.toFixed(3)}) m, facing ${heading.toFixed(3)} rad`;
        console.log(
          `${drawPath(found)}\n${poses.length} scans, of which ${doubted} did not match the map. The path ends at ${end}.`,
        );
      }
      if (untrusted) {
        console.error(
          `This path cannot be trusted: ${untrusted}. Check --start, that this is the log's map, and that the log gives its laser's field of view and place on the robot.`,
        );
        process.exitCode = EXIT.checkFailed;
      }
    });
}

async function localize(log: string, flags: LocalizeFlags): Promise<Localised> {
  const { map } = flags;
  const start = flags.start === undefined ? undefined : readPose(flags.start);
  const options = logOptionsOf(flags);
  const kind = logKindOf(log);
  checkLogOptions(log, kind, options);
  if (kind === 'bag')
    return (await import('../commands/localize/bag.js')).localizeBag(log, { ...options, map, start });
  if (kind === 'recording') {
    return localizeRecording(openRecording(log, options.warn), { map, start, robot: options.robot });
  }
  const scans = await readScans(log, options);
  if (map === undefined || start === undefined)
    throw new InputError(`${log} is a CARMEN log, so it needs both --map FILE and --start X,Y,HEADING.`);
  return localizeScans(scans, surfacesIn(map), start);
}

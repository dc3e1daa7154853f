import { basename } from 'node:path';
import type { Command } from 'commander';
import { writeAtomically } from '../core/atomic-write.js';
import { jsonOption } from './arguments.js';
import { warn } from './workbench-flags.js';

const EXAMPLE = `
Example:
  twinrig localize office.log --map office.yaml --start 0.6,-0.03,-0.35 --svg path.svg`;

interface LocalizeFlags {
  readonly map: string;
  readonly start: string;
  readonly svg?: string;
  readonly json?: boolean;
}

export function addLocalize(program: Command): void {
  program
    .command('localize')
    .description("run the bridge's localiser over a log, and plot the path on the map")
    .argument('<log>', 'a CARMEN log')
    .requiredOption('--map <file>', "a ROS map's YAML, or a list of walls")
    .requiredOption('--start <x,y,heading>', 'the first pose, in metres and radians')
    .option('--svg <file>', 'write the plot')
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLE)
    .action(async (log: string, { map, start, svg, json }: LocalizeFlags) => {
      const { localizeLog } = await import('../runtime/localize.js');
      const { readPose } = await import('../runtime/mirror/starts.js');
      const { checkOutputs } = await import('../calibrate/outputs.js');
      const { drawPath, pathSvg } = await import('../console/path-plan.js');
      checkOutputs([svg], [log, map]);
      const found = localizeLog(log, map, readPose(start));
      const { poses, doubted } = found;
      if (svg !== undefined) writeAtomically(svg, pathSvg(found, basename(log)));
      if (doubted > poses.length / 2)
        warn(
          `${doubted} of ${poses.length} scans do not fit the map. Check --start, and that this is the log's map.`,
        );
      if (json)
        console.log(JSON.stringify({ poses: poses.map(({ x, y, heading }) => [x, y, heading]), doubted }));
      else {
        const { x, y, heading } = poses[poses.length - 1];
        const end = `(${x.toFixed(3)}, ${y.toFixed(3)}) m, facing ${heading.toFixed(3)} rad`;
        console.log(
          `${drawPath(found)}\n${poses.length} scans, ${doubted} in doubt. The path ends at ${end}.`,
        );
      }
    });
}

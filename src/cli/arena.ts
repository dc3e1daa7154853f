import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Command } from 'commander';
import type { ArenaFacts, Built } from '../commands/arena/describe.js';
import { InputError } from '../core/errors.js';
import { DEGREE } from '../core/geometry.js';
import { writeAtomically } from '../files/atomic-write.js';
import { checkOutputs } from '../files/outputs.js';
import type { PluginOptions } from '../plugins/plugin.js';
import { jsonOption, pairs } from './arguments.js';
import { seedOption } from './game-flags.js';
import { addLidarFlags, type LidarFlags } from './lidar.js';
import { table, warn } from './report.js';

const EXAMPLES = `
Examples:
  twinrig arena apec2018.txt --rig twin --svg plan.svg
  twinrig arena map.yaml --json
  twinrig arena --from-scan /dev/ttyUSB0 --model ld06 --out pen.yaml`;

interface ArenaFlags extends PluginOptions, Partial<LidarFlags> {
  readonly seed: number;
  readonly rig?: string;
  readonly set?: Record<string, string>;
  readonly svg?: string;
  readonly fromScan?: boolean;
  readonly out?: string;
}

export function addArena(program: Command): void {
  const command = program
    .command('arena')
    .description('describe an arena, check that robots fit it, and draw a plan to build it from')
    .argument(
      '[file]',
      "a maze, a ROS map's YAML or a list of walls; by default the rig's, or the seed's maze",
    )
    .option('--rig <rig>', "use this rig's scale, and refuse an arena that its robots do not fit")
    .option(
      '--set <key=value>',
      'change a setting of the maze game; may be repeated',
      pairs('--set size=464'),
    )
    .addOption(seedOption(1))
    .option('--svg <file>', 'write a dimensioned plan')
    .option('--from-scan', "measure a pen: the file is a standing lidar's port or capture")
    .option('--out <file>', 'where --from-scan writes the list of walls; by default stdout');
  addLidarFlags(command, false)
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLES)
    .action(async (file: string | undefined, flags: ArenaFlags) => {
      const { filesOfArena } = await import('../maps/files.js');
      checkOutputs([flags.out, flags.svg], () => filesOfArena(file));
      if (flags.fromScan) await measure(file, flags);
      else if (flags.out === undefined) await show(file, flags);
      else throw new InputError('--out goes with --from-scan. For a plan, use --svg.');
    });
}

async function measure(source: string | undefined, flags: ArenaFlags): Promise<void> {
  const { model, direction, baud, out } = flags;
  if (source === undefined || model === undefined)
    throw new InputError(
      '--from-scan needs a port or a capture, and its lidar: --from-scan /dev/ttyUSB0 --model ld06.',
    );
  if (out === undefined && (flags.svg ?? flags.rig) !== undefined)
    throw new InputError('--svg and --rig work on an arena file. Name one with --out pen.yaml.');
  if (out !== undefined && existsSync(out))
    throw new InputError(
      `${out}: This file exists, and may hold walls typed by hand. Remove it, or give another name.`,
    );
  const { measureEnclosure } = await import('../commands/arena/from-scan.js');
  const text = await measureEnclosure(source, { model, direction, baud });
  if (out === undefined) {
    const { parse } = await import('yaml');
    console.log(flags.json ? JSON.stringify(parse(text)) : text.trimEnd());
    return;
  }
  writeAtomically(out, text);
  await show(out, flags);
}

async function show(file: string | undefined, flags: ArenaFlags): Promise<void> {
  const { describeArena } = await import('../commands/arena/describe.js');
  const { arenaSvg, drawArena } = await import('../commands/arena/plan.js');
  const rig =
    flags.rig === undefined
      ? undefined
      : (await import('../config/load.js')).loadRig(flags.rig, { plugins: flags.plugins });
  const arena = file ?? rig?.arena;
  if (rig) checkOutputs([flags.svg], (await import('../config/rig.js')).filesOf(rig));
  const settings = { ...rig?.settings?.maze, ...flags.set };
  const { facts, built } = describeArena({ seed: flags.seed, settings, arena, rig, warn });
  if (flags.svg !== undefined) {
    if (built === undefined)
      throw new InputError(`${arena}: There is no plan of an arena that cannot be played. See above.`);
    const title = arena === undefined ? `The maze of seed ${flags.seed}` : basename(arena);
    writeAtomically(flags.svg, arenaSvg(built, title));
  }
  if (flags.json) {
    const { size, scale, middle, starts, narrowestPassage } = built ?? {};
    console.log(JSON.stringify({ ...facts, size, scale, middle, starts, narrowestPassage }));
    return;
  }
  const rows = [...factRows(facts), ...(built ? builtRows(built) : [])];
  if (rig) rows.push(['fits', rig.robots.map(({ id }) => id).join(', ')]);
  if (built) console.log(drawArena(built, rows.length + 2));
  console.log(table(rows));
}

function factRows(facts: ArenaFacts): string[][] {
  if (facts.kind === 'maze') return [['maze', `${facts.cells.join(' × ')} cells, ${facts.walls} walls`]];
  if (facts.kind === 'walls') return [['list of walls', `${facts.walls} straight stretches`]];
  const { pixels, resolution, occupied, free, unknown, centroid } = facts;
  const counts = `${occupied} occupied, ${free} free, ${unknown} unknown`;
  return [
    ['ROS map', `${pixels.join(' × ')} pixels of ${resolution} m: ${counts}`],
    ...(centroid ? [['occupied centroid', place(...centroid)]] : []),
  ];
}

function builtRows({ size, scale, middle, starts, narrowestPassage }: Built): string[][] {
  const sides = size.map((side) => side.toFixed(3)).join(' × ');
  return [
    ['floor', `${sides} m, at ${Number((scale * 1000).toFixed(3))} mm a unit`],
    ["game's origin", place(middle.x, middle.y)],
    ...starts.map(({ x, y, heading }, seat) => [
      `${['cat', 'rat'][seat]} starts`,
      `${place(x, y)}, facing ${Math.round(heading / DEGREE)}°`,
    ]),
    ['way between them', `at least ${Math.round(narrowestPassage * 1000)} mm wide`],
  ];
}

function place(x: number, y: number): string {
  return `(${x.toFixed(3)}, ${y.toFixed(3)}) m`;
}

import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { parse } from 'yaml';
import type { ArenaFacts, BuiltArena } from '../commands/arena/describe.js';
import { measureEnclosure } from '../commands/arena/from-scan.js';
import { inspectArena } from '../commands/arena/inspect.js';
import { arenaSvg } from '../commands/arena/plan.js';
import { drawArena } from '../commands/arena/sketch.js';
import { loadRig } from '../config/load.js';
import { filesOf } from '../config/rig.js';
import { InputError } from '../core/errors.js';
import { millimetres } from '../core/format.js';
import { DEGREE, type Pose } from '../core/geometry.js';
import { writeAtomically } from '../files/atomic-write.js';
import { checkOutputs } from '../files/outputs.js';
import { filesOfArena } from '../maps/files.js';
import type { PluginOptions } from '../plugins/plugin.js';
import { jsonOption, seedOption, settingOption } from './shared/arguments.js';
import { addLidarFlags, type LidarModelFlags } from './shared/lidar-flags.js';
import { table, warn } from './shared/output.js';

const HELP = `
Examples:
  twinrig arena --rig twin --svg plan.svg
  twinrig arena --game soccer --rig twin-soccer --svg pitch.svg
  twinrig arena my-maze.txt --rig twin
  twinrig arena --from-scan /dev/ttyUSB0 --model ld06 --out pen.yaml`;

interface ArenaFlags extends PluginOptions, Partial<LidarModelFlags> {
  readonly json?: boolean;
  readonly game: string;
  readonly seed: number;
  readonly rig?: string;
  readonly set?: Record<string, string>;
  readonly svg?: string;
  readonly fromScan?: boolean;
  readonly out?: string;
}

export function define(command: Command): void {
  command
    .argument(
      '[file]',
      "a maze, a ROS map's YAML or a list of walls; by default the rig's, or the seed's maze",
    )
    .option(
      '--game <game>',
      "the game whose arena to show: maze, soccer, droidwarz, or a plug-in's game",
      'maze',
    )
    .option('--rig <rig>', "use this rig's scale, and refuse an arena that its robots do not fit")
    .addOption(settingOption())
    .addOption(seedOption(1))
    .option('--svg <file>', 'write a dimensioned plan')
    .option(
      '--from-scan',
      'measure a walled enclosure with a stationary lidar; the file is then its port or capture',
    )
    .option('--out <file>', 'where --from-scan writes the list of walls; by default stdout');
  addLidarFlags(command, false)
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(async (file: string | undefined, flags: ArenaFlags) => {
      checkOutputs([flags.out, flags.svg], () => filesOfArena(file));
      if (flags.fromScan) await measure(file, flags);
      else if (flags.out === undefined) show(file, flags);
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
  const text = await measureEnclosure(source, { model, direction, baud });
  if (out === undefined) {
    console.log(flags.json ? JSON.stringify(parse(text)) : text.trimEnd());
    return;
  }
  writeAtomically(out, text);
  show(out, flags);
}

function show(file: string | undefined, flags: ArenaFlags): void {
  const rig = flags.rig === undefined ? undefined : loadRig(flags.rig, { plugins: flags.plugins });
  if (rig) checkOutputs([flags.svg], filesOf(rig));
  const { facts, built, title, inRoom } = inspectArena({ ...flags, arena: file, rig, warn });
  if (flags.svg !== undefined) {
    if (built === undefined)
      throw new InputError(`${title}: There is no plan of an arena that cannot be played. See above.`);
    writeAtomically(flags.svg, arenaSvg(built, title));
  }
  if (flags.json) {
    const { size, scale, middle, starts, narrowestPassage, field, wallHeight, plan } = built ?? {};
    const walls = { wallHeight, wallThickness: plan?.thickness };
    console.log(
      JSON.stringify({ ...facts, size, scale, middle, starts, narrowestPassage, field, ...walls, inRoom }),
    );
    return;
  }
  const rows = [...factRows(facts), ...(built ? builtRows(built) : [])];
  if (inRoom)
    rows.push(['in the room', `its origin is at ${describePose(inRoom)}, and its walls are virtual`]);
  else if (built) rows.push(['walls', describeWalls(built)]);
  if (rig) rows.push(['fits', rig.robots.map(({ id }) => id).join(', ')]);
  if (built) console.log(drawArena(built, rows.length + 2));
  console.log(table(rows));
}

function factRows(facts: ArenaFacts): string[][] {
  if (facts.kind === 'field') return [['game', facts.game]];
  if (facts.kind === 'maze') return [['maze', `${facts.cells.join(' × ')} cells, ${facts.walls} walls`]];
  if (facts.kind === 'walls') return [['list of walls', `${facts.walls} straight stretches`]];
  const { pixels, resolution, occupied, free, unknown, centroid } = facts;
  const counts = `${occupied} occupied, ${free} free, ${unknown} unknown`;
  return [
    ['ROS map', `${pixels.join(' × ')} pixels of ${resolution} m: ${counts}`],
    ...(centroid ? [['occupied centroid', describePoint(...centroid)]] : []),
  ];
}

function builtRows({ size, scale, middle, starts, narrowestPassage, field }: BuiltArena): string[][] {
  const sides = (...lengths: number[]): string => `${lengths.map((side) => side.toFixed(3)).join(' × ')} m`;
  return [
    ['floor', `${sides(...size)}, at ${Number((scale * 1000).toFixed(3))} mm a unit`],
    ...(field ? [['field', `${sides(field.maxX, field.maxY)}, in the middle of the fenced floor`]] : []),
    ["game's origin", describePoint(middle.x, middle.y)],
    ...starts.map((start) => [`${start.id} starts`, describePose(start)]),
    ...(narrowestPassage ? [['way between them', `at least ${millimetres(narrowestPassage, 0)} wide`]] : []),
  ];
}

function describeWalls({ wallHeight, plan: { thickness } }: BuiltArena): string {
  return `at least ${millimetres(wallHeight)} high${thickness ? `, and ${millimetres(thickness)} thick` : ''}`;
}

function describePose({ x, y, heading }: Pose): string {
  return `${describePoint(x, y)}, facing ${Math.round(heading / DEGREE)}°`;
}

function describePoint(x: number, y: number): string {
  return `(${x.toFixed(3)}, ${y.toFixed(3)}) m`;
}

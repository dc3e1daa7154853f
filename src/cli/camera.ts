import { type Command, InvalidArgumentError, Option } from 'commander';
import type { FloorReport } from '../commands/camera.js';
import { DEFAULT_FAMILY, FAMILY_NAMES, type MarkerFamily } from '../config/camera.js';
import type { Rig } from '../config/rig.js';
import { InputError } from '../core/errors.js';
import { DEGREE } from '../core/geometry.js';
import { mean } from '../core/statistics.js';
import { suggest } from '../core/suggest.js';
import type { PluginOptions } from '../plugins/plugin.js';
import { describeFit } from '../vision/findings.js';
import { jsonOption, wholeNumber } from './arguments.js';
import { interruption } from './interrupts.js';
import { table } from './report.js';

const EXAMPLES = `
No robot is connected, so nothing drives. With --image and --rig, the exit status is 1 if the floor does not fit.

Examples:
  twinrig camera --rig ./rig.yaml
  twinrig camera --image floor.jpg --rig ./rig.yaml
  twinrig camera --image signs.png --family 36h11 --json`;

interface CameraFlags extends PluginOptions {
  readonly rig?: string;
  readonly image?: string;
  readonly family?: MarkerFamily;
  readonly port?: number;
  readonly json?: boolean;
}

export function addCamera(program: Command): void {
  program
    .command('camera')
    .description("open the webcam's page to aim it and check the floor, or find the markers in a picture")
    .option('--rig <rig>', 'a rig file that has a camera, or a bundled rig')
    .option('--image <file>', 'a PNG or JPEG picture, in place of the webcam')
    .option(
      '--family <name>',
      `the markers in that picture; by default the rig's, or ${DEFAULT_FAMILY}`,
      familyNamed,
    )
    .addOption(
      new Option('--port <n>', "the page's port; 0 picks a free one").argParser(wholeNumber(0, 65_535)),
    )
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLES)
    .action(async (flags: CameraFlags) => {
      const { loadRig } = await import('../config/load.js');
      const rig = flags.rig === undefined ? undefined : loadRig(flags.rig, flags);
      if (flags.image !== undefined) await showImage(flags.image, rig, flags);
      else if (!rig) throw new InputError("Give --rig for the webcam's page, or --image for a picture.");
      else if (flags.family)
        throw new InputError("--family is for --image. The webcam looks for the rig file's.");
      else await showWebcam(rig, flags);
    });
}

/** OpenCV's and AprilTag's own names will do, such as DICT_4X4_50 and tag36h11. */
function familyNamed(text: string): MarkerFamily {
  const plain = text.toLowerCase().replace(/^(dict_)?(apriltag_|tag)?/, '');
  const family = FAMILY_NAMES.find((name) => name === plain);
  if (family === undefined) throw new InvalidArgumentError(suggest(plain, FAMILY_NAMES));
  return family;
}

async function showImage(path: string, rig: Rig | undefined, { family, json }: CameraFlags): Promise<void> {
  const { readImage } = await import('../commands/camera.js');
  const report = await readImage(path, family, rig);
  if (rig && !report.fit) process.exitCode = 1;
  if (json) return console.log(JSON.stringify(report));
  const rows = report.markers.map(({ id, corners }) => [
    String(id),
    ...[0, 1].map((axis) => `${mean(corners.map((corner) => corner[axis])).toFixed(1)} px`),
  ]);
  const markers =
    rows.length > 0 ? table([['marker', 'x', 'y'], ...rows]) : 'No marker is found. Check --family.';
  console.log([markers, ...describe(report)].join('\n\n'));
}

async function showWebcam(rig: Rig, { port, json }: CameraFlags): Promise<void> {
  const { watchFloor } = await import('../commands/camera.js');
  const { openInBrowser } = await import('../core/browser.js');
  let told: string | undefined;
  await watchFloor(rig, {
    port,
    signal: interruption(),
    onReady(url) {
      console.log(json ? JSON.stringify({ url }) : `Camera: ${url}\nCtrl-C ends it.`);
      if (!json) openInBrowser(url);
    },
    onReport(report) {
      const news = [
        report.fit?.markers,
        ...report.robots.map(({ id }) => id),
        ...report.findings.map(({ kind }) => kind),
      ].join();
      if (json) console.log(JSON.stringify(report));
      else if (news !== told) console.log(`\n${describe(report).join('\n')}`);
      told = news;
    },
  });
}

function describe({ robots, fit, findings }: FloorReport): string[] {
  const rows = robots.map(({ id, x, y, heading }) => [
    id,
    `${x.toFixed(3)} m`,
    `${y.toFixed(3)} m`,
    `${(heading / DEGREE).toFixed(1)} deg`,
  ]);
  return [
    ...(fit ? [`${describeFit(fit)}.`] : []),
    ...(rows.length > 0 ? [table([['robot', 'x', 'y', 'heading'], ...rows])] : []),
    ...findings.map(({ message }) => message),
  ];
}

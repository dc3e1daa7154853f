import { type Command, InvalidArgumentError } from 'commander';
import type { FloorReport } from '../commands/camera.js';

import { detectInImage, watchFloor } from '../commands/camera.js';
import { DEFAULT_FAMILY, FAMILY_NAMES, type MarkerFamily } from '../config/camera.js';
import { loadRig } from '../config/load.js';

import type { Rig } from '../config/rig.js';
import { openInBrowser } from '../core/browser.js';
import { InputError } from '../core/errors.js';
import { DEGREE } from '../core/geometry.js';
import { mean } from '../core/statistics.js';
import { suggest } from '../core/suggest.js';
import type { PluginOptions } from '../plugins/plugin.js';
import { describeFit } from '../vision/findings.js';
import { jsonOption, portNumber } from './shared/arguments.js';
import { EXIT } from './shared/exit-status.js';
import { abortOnInterrupt } from './shared/interrupts.js';
import { table } from './shared/output.js';

const HELP = `
No robot is connected, so nothing moves. With --image and --rig, the exit status is 1
if the floor markers do not match the rig file.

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

export function define(command: Command): void {
  command
    .option('--rig <rig>', 'a rig file that has a camera, or a bundled rig')
    .option('--image <file>', 'a PNG or JPEG picture, in place of the webcam')
    .option(
      '--family <name>',
      `the marker dictionary for --image; by default the rig's, or ${DEFAULT_FAMILY}`,
      familyNamed,
    )
    .option('--port <n>', "the page's port; 0 picks a free one", portNumber)
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(async (flags: CameraFlags) => {
      const rig = flags.rig === undefined ? undefined : loadRig(flags.rig, flags);
      if (flags.image !== undefined) await showImage(flags.image, rig, flags);
      else if (!rig) throw new InputError("Give --rig for the webcam's page, or --image for a picture.");
      else if (flags.family)
        throw new InputError("--family is for --image. The webcam looks for the rig file's.");
      else await showWebcam(rig, flags);
    });
}

/** Also accepts OpenCV's and AprilTag's own names, such as DICT_4X4_50 and tag36h11. */
function familyNamed(text: string): MarkerFamily {
  const plain = text.toLowerCase().replace(/^(dict_)?(apriltag_|tag)?/, '');
  const family = FAMILY_NAMES.find((name) => name === plain);
  if (family === undefined) throw new InvalidArgumentError(suggest(plain, FAMILY_NAMES));
  return family;
}

async function showImage(path: string, rig: Rig | undefined, { family, json }: CameraFlags): Promise<void> {
  const report = await detectInImage(path, family, rig);
  if (rig && !report.fit) process.exitCode = EXIT.checkFailed;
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
  let lastPrinted: string | undefined;
  await watchFloor(rig, {
    port,
    signal: abortOnInterrupt(),
    onReady(url) {
      console.log(json ? JSON.stringify({ url }) : `Camera: ${url}\nCtrl-C ends it.`);
      if (!json) openInBrowser(url);
    },
    onReport(report) {
      // Poses change in every report, so print only when the markers or the findings do.
      const summary = [
        report.fit?.markers,
        ...report.robots.map(({ id }) => id),
        ...report.findings.map(({ kind }) => kind),
      ].join();
      if (json) console.log(JSON.stringify(report));
      else if (summary !== lastPrinted) console.log(`\n${describe(report).join('\n')}`);
      lastPrinted = summary;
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

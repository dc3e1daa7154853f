// The rig file that the steps work on: a person's own, or a new one from a template.

import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import { type Edit, editRig, valueAt } from '../../config/edit-rig.js';
import { isSearch } from '../../config/link-schema.js';
import { besideRig, bundledRig, isBundled } from '../../config/load.js';
import { millimetres } from '../../core/format.js';
import { LIDAR_NAMES, LIDARS, type LidarName } from '../../core/lidar-models.js';
import type { Metres } from '../../core/units.js';
import { readCheckedFile } from '../../files/checked-file.js';
import { parseQuantity } from '../../files/quantity.js';
import { fileError } from '../../files/user-file.js';
import { parseAnswer } from '../answers.js';
import { writeTemplate } from '../init.js';
import type { SetupContext, SetupOptions } from './context.js';
import type { Choice, Dialogue } from './dialogue.js';

const DEFAULT_PATH = './rig.yaml';
const TWIN_TEMPLATE = 'twin-club';
const TEMPLATES: readonly Choice<string>[] = [
  { value: 'uno-l298n', label: 'An Uno or a Nano, with gear motors and encoders' },
  { value: 'uno-tt', label: 'An Uno or a Nano, with TT motors and slotted discs' },
  { value: 'mega-l298n', label: 'A Mega 2560, with gear motors and encoders' },
  { value: 'uno-sonars', label: 'An Uno or a Nano, with gear motors and three sonars' },
  { value: 'esp32-mqtt', label: 'An ESP32, on Wi-Fi' },
  { value: 'firmata', label: 'A board that runs StandardFirmata' },
  { value: 'ros-arduino-bridge', label: 'A board that runs ros_arduino_bridge' },
  { value: TWIN_TEMPLATE, label: 'None at hand: rehearse on a twin' },
];
const FOOTPRINT = { least: 0.05, most: 1 };
/** On most robots the track is about this fraction of the footprint's diameter. */
const TRACK_PER_FOOTPRINT = 0.75;

/** Finds the rig file, or creates it from a template. Returns its path. */
export async function findRigFile({ rig = DEFAULT_PATH }: SetupOptions, dialogue: Dialogue): Promise<string> {
  const named = /[./\\]/.test(rig) ? rig : bundledRig(rig);
  if (isBundled(named)) {
    if (existsSync(DEFAULT_PATH))
      throw fileError(
        DEFAULT_PATH,
        `This file exists, and a copy of ${rig} would replace it. Leave out --rig to set it up.`,
      );
    writeTemplate(basename(named, '.yaml'), DEFAULT_PATH);
    return DEFAULT_PATH;
  }
  if (existsSync(rig)) return rig;

  const kind = await dialogue.choose(
    'What kind of robot is it?',
    TEMPLATES,
    dialogue.attended ? undefined : TWIN_TEMPLATE,
  );
  const edits = kind === TWIN_TEMPLATE ? [] : await askForBody(dialogue, kind);
  writeTemplate(kind, rig);
  // The games are sized to the room later.
  editRig(rig, [...edits, { at: ['settings'] }]);
  if (kind === TWIN_TEMPLATE)
    dialogue.say(`${rig} is a simulated kit robot, in a furnished room. Nothing real will move.`);
  else {
    dialogue.say(pinsIn(rig));
    await dialogue.request(`Those are the pins in ${rig}. Wire the robot so, or write your own pins there.`);
  }
  return rig;
}

/** Asks only for what calibration cannot measure. */
async function askForBody(dialogue: Dialogue, kind: string): Promise<Edit[]> {
  const template = readUnchecked(bundledRig(kind));
  const footprint = await dialogue.ask(
    'How wide is the circle that holds the whole robot, centred between its wheels?',
    (answer) => {
      const length = parseAnswer(answer, 'mm', 'length') ?? 0;
      return length >= FOOTPRINT.least && length <= FOOTPRINT.most ? length : undefined;
    },
    {
      defaultAnswer: String(valueAt(template, ['robots', 0, 'footprint'])),
      expected: 'Give a length from 50 mm to 1 m, such as 190 mm.',
    },
  );
  const model = await dialogue.choose<LidarName | 'none'>(
    'Which lidar does it carry?',
    [
      ...LIDAR_NAMES.map((name) => ({ value: name, label: LIDARS[name].name })),
      { value: 'none', label: 'None' },
    ],
    valueAt(template, ['robots', 0, 'rangeSensors']) ? 'none' : undefined,
  );
  const board = valueAt(template, ['robots', 0, 'link']) as { type: string; port?: string };
  // A template's port might exist and lead to another device. These placeholders make the ports step ask.
  const link = board.type === 'serial' ? { type: 'serial', port: 'LIDAR-PORT' } : board;
  const port = board.port && !isSearch(board.port) ? 'BOARD-PORT' : board.port;
  const track = lengthAt(template, ['robots', 0, 'wheels', 'track']) ?? 0;
  return [
    { at: ['robots', 0, 'link', 'port'], value: port },
    { at: ['robots', 0, 'footprint'], value: millimetres(footprint) },
    {
      at: ['robots', 0, 'wheels', 'track'],
      value: millimetres(Math.min(track, TRACK_PER_FOOTPRINT * footprint)),
    },
    { at: ['robots', 0, 'lidar'], value: model === 'none' ? undefined : { model, link } },
  ];
}

function pinsIn(path: string): string {
  const lines = (value: unknown, keys: readonly string[]): string[] =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([key, inner]) => lines(inner, [...keys, key]))
      : [`${keys.join(' ').padEnd(28)}${value}`];
  return lines(valueAt(readUnchecked(path), ['robots', 0, 'board']), []).join('\n');
}

/** Fills in first guesses for values that set-up will measure, where the file would not load without them. */
export async function completeRigFile(setup: SetupContext): Promise<void> {
  const written = readUnchecked(setup.path);
  const robots = valueAt(written, ['robots']);
  if (Array.isArray(robots)) {
    const guesses = Object.entries({ version: 1, scale: '10 mm', tick: '50 ms' })
      .filter(([key]) => (valueAt(written, [key]) ?? undefined) === undefined)
      .map(([key, value]): Edit => ({ at: [key], value }));
    for (const index of robots.keys()) guesses.push(...(await trackThatFits(setup, written, index)));
    const unwritten = ['calibration', 'room'].filter((key) => {
      const file = valueAt(written, [key]);
      return typeof file === 'string' && !existsSync(besideRig(setup.path, file));
    });
    setup.edit(...guesses, ...unwritten.map((key) => ({ at: [key] })));
  }
  // Fix each twin's random body now, so that a later --seed does not invalidate its calibration.
  for (const [index, robot] of setup.rig.robots.entries()) {
    if (robot.twin?.flaws === 'seed' && !robot.twin.body)
      setup.editRobot(robot, { at: ['twin', 'flaws'], value: (setup.options.seed + index) % 2 ** 31 });
  }
}

async function trackThatFits({ dialogue }: SetupContext, written: unknown, index: number): Promise<Edit[]> {
  const at = ['robots', index, 'wheels', 'track'];
  const [track, footprint] = [at, ['robots', index, 'footprint']].map((keys) => lengthAt(written, keys));
  if (!track || !footprint || track <= footprint) return [];
  const sizes = `A track of ${millimetres(track)} cannot be inside a footprint of ${millimetres(footprint)}.`;
  if (!(await dialogue.confirm(`${sizes} Is the whole robot within a circle that wide?`, true))) return [];
  dialogue.warn(`${sizes} Calibration will measure the track.`);
  return [{ at, value: millimetres(TRACK_PER_FOOTPRINT * footprint) }];
}

function readUnchecked(path: string): unknown {
  return readCheckedFile(path, 'rig file', z.unknown()).content;
}

function lengthAt(written: unknown, keys: Edit['at']): Metres | undefined {
  const reading = parseQuantity(String(valueAt(written, keys)), 'length');
  return 'value' in reading ? reading.value : undefined;
}

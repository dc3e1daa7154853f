import { basename } from 'node:path';
import type { Edit } from '../../../config/edit-rig.js';
import { millimetres } from '../../../core/format.js';
import type { Metres } from '../../../core/units.js';
import { cameraOf } from '../../../session/camera.js';
import { describeFit } from '../../../vision/findings.js';
import { parseAnswer } from '../../answers.js';
import { writeMarkers } from '../../markers/index.js';
import type { SetupContext } from '../context.js';
import { FLOOR_SIZE_HELP, readFloorSize } from '../floor-size.js';
import type { Step } from '../step.js';

/** The corners and the middles of the sides, in half widths and half depths. */
const FLOOR_MARKER_PLACES = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
];
const FIRST_ROBOT_MARKER = 10;
const MIN_CAMERA_HEIGHT: Metres = 0.8;

/** Offers a webcam to robots that have no other pose sensor, and waits for it to calibrate itself. */
export const webcam: Step = {
  title: 'The webcam',
  applies: (_, { tracker, robots }) =>
    tracker
      ? tracker.camera !== undefined && !tracker.link
      : !robots.some(({ lidar, twin }) => lidar || twin),

  async run(setup) {
    const { dialogue } = setup;
    if (!setup.rig.tracker) {
      const question =
        'With no lidar, a robot soon loses its place. Do you have a webcam and a printer, to track it with?';
      if (!(await dialogue.confirm(question, dialogue.attended))) return 'No webcam is used.';
      setup.edit(...(await askForCamera(setup)));
    }
    if (dialogue.attended) {
      const file = setup.fileFor('markers.html');
      await writeMarkers(setup.rig, file);
      await dialogue.request(
        `Unless you have done so, print ${basename(file)} at 100%. Lay the floor markers as its plan shows, fix each robot's on it, and hang the camera.`,
      );
    }
    const page = await cameraOf(setup.rig, setup.session);
    for (const { message } of page?.findings ?? []) dialogue.warn(message);
    return `${page?.fit ? describeFit(page.fit) : 'It is calibrated'}. Keep the camera's page in sight.`;
  },
};

async function askForCamera({ dialogue, options, rig }: SetupContext): Promise<Edit[]> {
  const askLength = (question: string, defaultAnswer: string, least: Metres, most: Metres): Promise<Metres> =>
    dialogue.ask(
      question,
      (answer) => {
        const length = parseAnswer(answer, defaultAnswer.split(' ')[1], 'length');
        return length !== undefined && length >= least && length <= most ? length : undefined;
      },
      { defaultAnswer, expected: `Give a length from ${millimetres(least)} to ${millimetres(most)}.` },
    );
  const height = await askLength(
    "How high above the floor will the camera's lens be?",
    '2.2 m',
    MIN_CAMERA_HEIGHT,
    15,
  );
  const floor =
    options.floorSize ??
    (await dialogue.ask('How much clear floor will it see, with a little to spare?', readFloorSize, {
      defaultAnswer: `${(1.1 * height).toFixed(1)}x${(0.65 * height).toFixed(1)}m`,
      expected: FLOOR_SIZE_HELP,
    }));
  const places = FLOOR_MARKER_PLACES.map(([across, up], id) => ({
    id,
    x: millimetres((across * floor.width) / 2),
    y: millimetres((up * floor.height) / 2),
  }));
  const edits: Edit[] = [
    {
      at: ['tracker', 'camera'],
      value: { height: millimetres(height), floorMarkers: { size: '100 mm', places } },
    },
  ];
  for (const [index, { id }] of rig.robots.entries()) {
    const question = `How high above the floor will the marker lie on robot "${id}", over the point between its wheels?`;
    const above = await askLength(question, '80 mm', 0, Math.min(2, height / 2));
    edits.push({
      at: ['robots', index, 'marker'],
      value: { id: FIRST_ROBOT_MARKER + index, size: '80 mm', height: millimetres(above) },
    });
  }
  return edits;
}

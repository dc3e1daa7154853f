import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { loadRig } from '../../src/config/load.js';
import { readRoom } from '../../src/maps/room.js';
import { layOutRoom } from '../../src/session/room-layout.js';
import { CAT, rigFile } from '../support/rigs.js';
import { scratchFile } from '../support/scratch.js';

test('corner starts are worked out only for a robot that has no other', () => {
  // biome-ignore format: a plan, in metres
  const plan = { version: 1, unit: 'm', boundary: [[0, 0], [2, 0], [2, 2], [0, 2]] };
  const room = readRoom(scratchFile('room.yaml', stringify(plan)));
  // The search for corners refuses a start outside the room, which shows whether it ran.
  const trapped = { ...room, plan: { ...room.plan, starts: [undefined, { x: 9, y: 9 }] } };
  const rig = loadRig(rigFile([CAT]));
  const start = { x: 1, y: 0.5, heading: 0 };

  expect(layOutRoom(rig, trapped, ['1,0.5,0']).placed[0].start).toEqual(start);
  expect(layOutRoom(rig, trapped, [], rig.robots, [start]).placed[0].start).toEqual(start);
  expect(() => layOutRoom(rig, trapped, [])).toThrow("The rat's start is in a wall");
});

import { expect, it } from 'vitest';
import { playDroidWarz, playMaze, playSoccer } from '../../src/match/play.js';
import { DrawingBuffer } from '../../src/match/round/drawing-buffer.js';
import { openRecording } from '../../src/record/open-recording.js';
import { scratchFile } from '../support/scratch.js';

const SHAPES = [
  { point: [1, 2] },
  {
    line: [
      [1, 2],
      [3, 4.5],
    ],
  },
  { label: '"[exit] $x <b>ü', at: [5, 6] },
];

/** What the first seat drew in each turn of a recorded game. */
async function drawn(play, options) {
  const [record, warnings] = [scratchFile('run.mcap'), []];
  const report = await play({
    ...options,
    record,
    noTimeLimit: true,
    onWarning: (text) => warnings.push(text),
  });
  expect([report.botFailures, warnings]).toEqual([[], []]);
  return [...openRecording(record).entries('turn')].map(({ sketch }) => sketch.drawings?.[0].shapes);
}

it('a module draws, for one turn at a time', async () => {
  const cat = scratchFile(
    'cat.mjs',
    `let turn = 0;
    export default (view, draw) => {
      if (++turn !== 2) { draw.point(1, 2); draw.line([1, 2], [3, 4.5]); draw.label(5, 6, ${JSON.stringify(SHAPES[2].label)}); }
      return { left_motor: 0, right_motor: 0 };
    };`,
  );
  expect(await drawn(playMaze, { bots: [cat, 'still'], settings: { turns: 3 } })).toEqual([
    undefined,
    SHAPES,
    undefined,
    SHAPES,
  ]);
});

it.each([
  ['maze', playMaze, '{"title":"move","left_motor":0,"right_motor":0}', { turns: 2 }],
  ['soccer', playSoccer, '90', { turns: 2, players: 1 }],
])('a %s program draws with a line before its move', async (_, play, move, settings) => {
  const answer = scratchFile('answer', `${JSON.stringify({ draw: SHAPES })}\n${move}\n`);
  const turns = await drawn(play, { bots: [`exec:while read -r _; do cat ${answer}; done`], settings });
  expect(turns.slice(0, 3)).toEqual([undefined, SHAPES, SHAPES]);
});

it('a Tcl script draws, and its label is never evaluated', async () => {
  const script = scratchFile(
    'fleet.tcl',
    `proc gameturn {assets sitrep} { draw point 1 2; draw line {1 2 3 4.5}; draw label 5 6 {${SHAPES[2].label}}; return {} }`,
  );
  expect(await drawn(playDroidWarz, { bots: [script, 'still'], settings: { turns: 2 } })).toEqual([
    undefined,
    SHAPES,
    SHAPES,
  ]);
});

it('bad shapes and those past the limits are left out, with one warning each', () => {
  const warnings = [];
  const pad = new DrawingBuffer(
    (text) => warnings.push(text),
    (text) => text.replace('hunter2', '[secret]'),
  );
  for (const bad of [null, { point: [1, Number.NaN] }, { line: [[0, 0]] }, { point: [1e300, 0] }])
    pad.add(bad);
  pad.add({ label: `\x1b[31mhunter2\n${'x'.repeat(500)}`, at: [0, 0] });
  expect(pad.take()).toEqual([{ label: `[secret] ${'x'.repeat(71)}`, at: [0, 0] }]);
  for (let point = 0; point < 600; point++) pad.add({ point: [point, 0] });
  expect(pad.take()).toHaveLength(500);
  const line = Array(500).fill([0, 0]);
  const kept = Array.from({ length: 1100 }, () => {
    pad.add({ line });
    return pad.take().length;
  });
  expect(kept.indexOf(0)).toBe(998);
  expect(warnings).toEqual(
    ['not a point, a line or a label', 'in one turn', 'in all'].map((part) => expect.stringContaining(part)),
  );
});

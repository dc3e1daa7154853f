import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readMessage } from '../../src/bots/ituro/messages.js';
import { moveResponse } from '../../src/bots/ituro/move-response.js';
import { unpackView } from '../../src/bots/ituro/packed-view.js';
import { LineSplitter } from '../../src/bots/lines.js';

const position = { x: 1.5, y: 0.5, z: -2 };
const odometry = { heading: 1, left: 2, right: 3 };

function viewOf(rays, rig = undefined) {
  const ray = (angle) => rays[angle % rays.length];
  const ranges = new Float64Array(360).map((_, angle) => ray(angle)[0]);
  const hitsOpponent = new Uint8Array(360).map((_, angle) => ray(angle)[1]);
  return unpackView({ position, odometry, ranges, hitsOpponent, rig, opponent: 'rat' });
}

describe('move_response', () => {
  it('is JSON with every ray right to 8 decimals', () => {
    const edges = fc.constantFrom(0, 0.999999996, 9.99999999, 100, 9999.999999999, 14142.1);
    const range = fc.oneof(
      { weight: 20, arbitrary: fc.integer({ min: 0, max: 2e9 }).map((n) => n / 200_003) },
      { weight: 1, arbitrary: edges },
    );
    const property = fc.property(fc.array(fc.tuple(range, fc.boolean()), { minLength: 1 }), (rays) => {
      const view = viewOf(rays);
      const { distances, ...rest } = JSON.parse(String(moveResponse(view, 'rat')));
      expect(rest).toEqual({ title: 'move_response', position, odometry });
      const labels = (all) => all.map(({ angle, pickedMesh }) => `${angle} ${pickedMesh}`).join();
      expect(labels(distances)).toBe(labels(view.distances));
      const errors = distances.map(({ distance }, angle) => Math.abs(distance - view.ranges[angle]));
      expect(Math.max(...errors)).toBeLessThan(0.51e-8);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('carries what a rig adds', () => {
    const rig = { poseAge: 0.02, poseSource: 'odometry+lidar', measured: new Uint8Array(360).fill(1) };
    const response = JSON.parse(String(moveResponse(viewOf([[1, false]], rig), 'rat')));
    expect(response.rig).toEqual({ ...rig, measured: Array(360).fill(1) });
  });
});

describe('a player’s message', () => {
  it.each(['"10"', 'true', 'null', '[1]', '1e999', 'NaN', '-Infinity'])(
    'may not have %s for a motor',
    (value) => {
      expect(JSON.parse(readMessage(`{"title":"move","left_motor":${value},"right_motor":1}`).reply)).toEqual(
        {
          title: 'wrong_velocity_type',
          content: 'Velocity values must be float or integers',
        },
      );
    },
  );

  it.each([
    ['{"title":"move","left_motor":1}', 'Velocity values'],
    ["{'title': 'move'}", 'not valid JSON'],
    ['[1, 2]', 'not a JSON object'],
    ['{"left_motor":1,"right_motor":1}', 'title'],
  ])('%s is answered with its fault', (text, cause) => {
    expect(JSON.parse(readMessage(text).reply).content).toContain(cause);
  });

  it('may start with a byte order mark and have other fields', () => {
    expect(readMessage('\uFEFF{"title":"move","left_velocity":0,"right_velocity":-2.5,"note":1}')).toEqual({
      move: { left_motor: 0, right_motor: -2.5 },
    });
  });
});

it('lines are the same wherever the stream is cut', () => {
  const bytes = Buffer.from('şey\r\n\n0123456789abcdef\n12345678\nlast');
  for (let cut = 0; cut <= bytes.length; cut++) {
    const lines = [];
    const splitter = new LineSplitter(8, (line, overlong) => lines.push(overlong ? `${line}...` : line));
    splitter.push(bytes.subarray(0, cut));
    splitter.push(bytes.subarray(cut));
    splitter.end();
    expect(lines).toEqual(['şey', '', '01234567...', '12345678', 'last']);
  }
});

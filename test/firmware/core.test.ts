import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generatedFiles, readText } from '../../scripts/firmware-build.js';
import { AVR_IMAGES, digestOf, stampPath, WASM_IMAGE } from '../../scripts/firmware-images.js';
import { armed, CUT } from './bench.js';
import { RULES } from './rules.js';

describe('the firmware core', () => {
  for (const [rule, drill] of Object.entries(RULES)) it(rule, drill);

  it('never moves a motor for a damaged frame', () => {
    const flips = fc.uniqueArray(fc.tuple(fc.nat(22), fc.integer({ min: 1, max: 255 })), {
      minLength: 1,
      maxLength: 4,
      selector: ([at]) => at,
    });
    const bench = armed();
    fc.assert(
      fc.property(flips, (damage) => {
        const frame = bench.send({ kind: 'heartbeat' }).frame({ kind: 'driveRaw', left: 9000, right: 9000 });
        for (const [at, bits] of damage) frame[1 + at] ^= bits;
        bench.board.receive(frame);
        expect(bench.run(15).board.duty).toEqual(CUT);
      }),
      { seed: 1, numRuns: 2000 },
    );
    expect(bench.drive(0.1, 0.1, 50).board.duty).not.toEqual(CUT);
  });

  it('obeys a frame that is cut at any byte', () => {
    for (let cut = 0; cut <= 25; cut++) {
      const bench = armed();
      const frame = bench.frame({ kind: 'driveRaw', left: 1000, right: -1000 });
      bench.board.receive(frame.subarray(0, cut));
      bench.run(5).board.receive(frame.subarray(cut));
      expect(bench.run(20).board.duty).toEqual({ left: 0.1, right: -0.1 });
    }
  });
});

describe('the generated files', () => {
  it('match protocol.yaml', () => {
    for (const [path, content] of generatedFiles()) expect(readText(path), path).toBe(content);
  });

  it.each([WASM_IMAGE, ...AVR_IMAGES])('include $files.0, built from the present sources', (image) => {
    expect(readText(stampPath(image)), 'Run "npm run firmware".').toContain(digestOf(image));
  });
});

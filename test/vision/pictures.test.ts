import fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { distance } from '../../src/core/geometry.js';
import { CameraModel } from '../../src/vision/camera-model.js';
import { readPicture } from '../../src/vision/read-picture.js';
import { hasDatasets } from '../support/datasets.js';
import { foundInPhotographs } from '../support/photographs.js';
import { scratchFile } from '../support/scratch.js';

describe.runIf(hasDatasets)('real photographs', () => {
  it('give at least 90% of the markers that other detectors find', async () => {
    const { found, of } = await foundInPhotographs();
    expect(found / of).toBeGreaterThanOrEqual(0.9);
  });
});

describe('a picture file', () => {
  const png = PNG.sync.write(new PNG({ width: 8, height: 8 }));
  const huge = Buffer.from(png).fill(1, 17, 18).fill(1, 21, 22);
  it.each([
    ['text', 'not a PNG or a JPEG'],
    ['', 'not a PNG or a JPEG'],
    [png.subarray(0, 40), 'cannot be read'],
    [png.subarray(0, 10), 'cannot be read'],
    [huge, 'too large'],
    [Buffer.from('ffd8ffe00010', 'hex'), 'cannot be read'],
  ])('is refused by name when it is bad (%#)', (content, cause) => {
    expect(() => readPicture(scratchFile('floor.png', content))).toThrow(new RegExp(`floor.png: .*${cause}`));
  });
});

describe("a camera's model", () => {
  it('takes any pixel to the floor and back', () => {
    const within = (most: number) => fc.double({ min: -most, max: most, noNaN: true });
    const parameters = fc.record({
      x: within(2),
      y: within(2),
      yaw: within(4),
      pitch: within(0.25),
      roll: within(0.25),
      k1: within(0.25),
      k2: within(0.03),
      centreX: within(0.03),
      centreY: within(0.03),
    });
    const property = fc.property(parameters, within(959), within(539), (drawn, x, y) => {
      const model = new CameraModel({ ...drawn, height: 2, focalLength: 1 }, { width: 1920, height: 1080 });
      const pixel = { x: 960 + x, y: 540 + y };
      expect(distance(model.toPixel(model.toFloor(pixel, 0.1), 0.1), pixel)).toBeLessThan(0.01);
    });
    fc.assert(property, { seed: 1 });
  });
});

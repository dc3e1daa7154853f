import { describe, expect, it } from 'vitest';
import { readScans } from '../../src/commands/logs/read-scans.js';
import { twinrigJson } from '../support/cli.js';
import { dataset, hasDatasets } from '../support/datasets.js';

describe.runIf(hasDatasets)("a real robot's bag", () => {
  it("localises on its map, by a TurtleBot 4's turned lidar", async () => {
    const flags = ['--map', dataset('bags/mac_1st_floor_9_23.yaml'), '--start', '6.42,-8.86,1.71'];
    const { poses, doubted } = await twinrigJson('localize', dataset('bags/turtlebot4'), ...flags);
    const [x, y] = poses.at(-1);
    expect([poses.length, doubted]).toEqual([357, 0]);
    expect(Math.hypot(x - 8.12, y + 14.72)).toBeLessThan(0.15);
  });

  it("has a Neato's lidar facing backwards, at the later of its two places", async () => {
    const scans = [...(await readScans(dataset('bags/neato-square')))];
    expect(scans).toHaveLength(123);
    expect(scans[0].mount.x).toBeCloseTo(-0.084, 3);
    expect(Math.abs(scans[0].mount.heading)).toBeCloseTo(Math.PI, 3);
  });
});

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { rosbagsPython } from '../../scripts/needs.js';
import { playMaze } from '../../src/index.js';
import { scratchFile } from '../support/scratch.js';

const READER = fileURLToPath(new URL('../support/read_mcap.py', import.meta.url));

it('a reader that shares no code with the writer finds every message through the indexes', async () => {
  const record = scratchFile('run.mcap');
  await playMaze({ rig: 'twin', settings: { turns: 100 }, record, faults: ['unplug,at=1s,for=500ms'] });
  const topics = JSON.parse(execFileSync(rosbagsPython(), [READER, record], { encoding: 'utf8' }));
  expect(topics).toMatchObject({
    '/turn': { schema: 'twinrig.turn', count: 101 },
    '/bodies': { schema: 'foxglove.PosesInFrame', count: 101 },
    '/arena': { schema: 'foxglove.SceneUpdate' },
    '/cat/pose': { schema: 'foxglove.PoseInFrame' },
    '/cat/scan': { schema: 'foxglove.LaserScan' },
    '/cat.lidar/traffic': { schema: 'twinrig.traffic' },
    '/tf': { schema: 'foxglove.FrameTransforms' },
    '/tf_static': { schema: 'foxglove.FrameTransforms', count: 1 },
    '/log': { schema: 'foxglove.Log' },
  });
});

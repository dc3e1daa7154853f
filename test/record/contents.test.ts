import { expect, it } from 'vitest';
import { squaredDistanceToFace } from '../../src/core/face.js';
import { Walls } from '../../src/core/walls.js';
import { playMaze } from '../../src/index.js';
import { openRecording } from '../../src/record/open-recording.js';
import { textOfRecording } from '../support/recordings.js';
import { scratchFile } from '../support/scratch.js';

async function recorded(options: object): Promise<string> {
  const record = scratchFile('run.mcap');
  await playMaze({ rig: 'twin', ...options, record });
  return record;
}

it('a healthy start records no robot as offline, and a pulled cable does', async () => {
  const record = await recorded({ settings: { turns: 40 }, faults: ['unplug,at=1s,for=500ms,robot=cat'] });
  const offline = [...openRecording(record).entries('status')].filter(({ phase }) => phase === 'offline');
  expect(offline.length).toBeGreaterThan(0);
  expect(offline.filter(({ of, time }) => of !== 'cat' || time < 1)).toEqual([]);
});

it('the scans of a spinning robot sit on the walls as Foxglove draws them', async () => {
  const spin = { act: () => ({ left_motor: -10, right_motor: 10 }) };
  const record = await recorded({ settings: { turns: 30 }, bots: [spin, spin] });
  const { game, scale } = openRecording(record).run;
  const { faces } = new Walls(game.arena.faces).scaled(scale);
  const scans = textOfRecording(record)
    .split('\n')
    .filter((line) => line.includes('"turned"'))
    .map((line) => JSON.parse(line));
  const misses = scans
    .filter(({ turned }) => turned > 0.2)
    .flatMap(({ pose: { position, orientation }, start_angle, end_angle, ranges }) =>
      ranges.flatMap((range, beam) => {
        const angle =
          2 * Math.atan2(orientation.z, orientation.w) +
          start_angle +
          ((end_angle - start_angle) * beam) / (ranges.length - 1);
        const [x, y] = [position.x + range * Math.cos(angle), position.y + range * Math.sin(angle)];
        return range > 0 && beam % 10 === 0
          ? Math.sqrt(Math.min(...faces.map((face) => squaredDistanceToFace(x, y, face))))
          : [];
      }),
    );
  expect(misses.length).toBeGreaterThan(300);
  expect(misses.filter((miss) => miss > 0.02).length / misses.length).toBeLessThan(0.05);
});

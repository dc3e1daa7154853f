// A game on the twin, exported as a ROS 2 bag and localised again on the bag's own map.
import { exportRos2 } from '../../src/commands/export/ros2.js';
import { DEGREE } from '../../src/core/geometry.js';
import { rms } from '../../src/core/statistics.js';
import { playMaze } from '../../src/index.js';
import { openRecording } from '../../src/record/open-recording.js';
import { roundTrip } from '../../test/support/round-trip.js';
import { scratchFile } from '../../test/support/scratch.js';

for (let seed = 1; seed <= Number(process.env.SEEDS ?? 3); seed++) {
  const [record, folder] = [scratchFile('run.mcap'), scratchFile('bag')];
  await playMaze({ rig: 'twin', seed, settings: { turns: 600 }, record });
  await exportRos2(openRecording(record), folder, 'cat');
  const { distances, turns, doubts } = await roundTrip(record, folder);
  const [mean, worst] = [rms(distances), Math.max(...distances)].map((metres) => (1000 * metres).toFixed(1));
  console.log(
    `seed ${seed}: ${mean} mm RMS, ${worst} mm at worst; ${(rms(turns) / DEGREE).toFixed(2)}° RMS; ${doubts.filter(Boolean).length} scans in doubt`,
  );
}

// The camera's poses in scenes that Debian's OpenCV draws, and its markers in real photographs.
import { DEGREE } from '../../src/core/geometry.js';
import { hasDatasets } from '../../test/support/datasets.js';
import { foundInPhotographs } from '../../test/support/photographs.js';
import { EIGHT, errorsIn, FOUR, LENSES, sceneOf } from '../../test/support/scenes.js';
import { check, SEEDS } from '../check.js';

const FLOORS = [
  { places: EIGHT, rms: 5, worst: 10 },
  { places: FOUR, rms: 8, worst: 15 },
];

for (const { places, rms, worst } of FLOORS) {
  for (const lens of Object.keys(LENSES)) {
    const scenes = SEEDS.map((seed) =>
      sceneOf(seed, { lens, places, tilt: Math.min(20, 10 * (seed % 4)) * DEGREE }),
    );
    const { position, heading, findings } = await errorsIn(scenes, 'jpg');
    const name = `${places.length} floor markers, ${lens} lens`;
    check(`${name}: mm RMS`, position.rms, { atMost: rms });
    check(`${name}: mm at worst`, position.worst, { atMost: worst });
    check(`${name}: degrees RMS`, heading.rms, { atMost: 0.5 });
    check(`${name}: degrees at worst`, heading.worst, { atMost: 1.5 });
    check(`${name}: false findings`, findings.filter(({ kind }) => kind !== 'small').length, { atMost: 0 });
  }
}

if (hasDatasets) {
  const { found, of } = await foundInPhotographs();
  check(`Share of the ${of} markers in photographs that are found`, found / of, { atLeast: 0.9 });
} else console.log('Skipped the photographs: TWINRIG_DATASETS is not set.');

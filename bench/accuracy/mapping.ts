// The survey's robots, uncalibrated, map drawn rooms in which a second robot stands. Then the Intel log is mapped.
import { stringify } from 'yaml';
import { mapRoom } from '../../src/commands/map/drive.js';
import { loadRig } from '../../src/config/load.js';
import { distance, ORIGIN } from '../../src/core/geometry.js';
import { drawRoom } from '../../src/twin/furnished-room.js';
import { hasDatasets } from '../../test/support/datasets.js';
import { judgeMap, mapIntel } from '../../test/support/mapping.js';
import { scratchFile } from '../../test/support/scratch.js';
import { check, overSeeds } from '../check.js';
import { drawRobot } from '../survey/draw.js';

const STRETCH = 60;
const INTEL_SCANS = 910;

for (const [name, faults] of Object.entries({ 'Empty room': [], 'With a walker': ['walker,robot=cat'] })) {
  const runs = await overSeeds(async (seed) => {
    const { rig } = drawRobot(seed);
    const [cat] = rig.robots;
    const both = [cat, { ...cat, id: 'rat', twin: { ...cat.twin, flaws: 1000 + seed } }];
    const file = scratchFile(
      'rig.yaml',
      stringify({ ...rig, robots: both }, { aliasDuplicateObjects: false }),
    );
    const { map, robots, rigSeconds, trueStart } = await mapRoom(loadRig(file), { seed, faults });
    const { errors, legs, legsKept } = judgeMap(map, drawRoom(seed), trueStart ?? ORIGIN);
    const [median, most, worst] = [0.5, 0.95, 1].map(
      (share) => 1000 * errors[Math.ceil(share * errors.length) - 1],
    );
    const fromStart = distance(robots[0].pose ?? ORIGIN, ORIGIN);
    const [contacts, unfound] = [robots[0].contacts ?? 0, Number(!robots[1].pose)];
    return { rigSeconds, fromStart, contacts, unfound, median, most, worst, legs, legsKept };
  });
  type Key = keyof (typeof runs)[number];
  const worst = (key: Key): number => Math.max(...runs.map((run) => run[key]));
  const total = (key: Key): number => runs.reduce((sum, run) => sum + run[key], 0);
  check(`${name}: contacts`, total('contacts'), { atMost: 0 });
  check(`${name}: longest drive, s`, worst('rigSeconds'), { atMost: 100 });
  check(`${name}: furthest end from the start, m`, worst('fromStart'), { atMost: 0.7 });
  check(`${name}: standing robots left on the map`, total('unfound'), { atMost: 0 });
  check(`${name}: median error of the worst map, mm`, worst('median'), { atMost: 20 });
  check(`${name}: 95th percentile, mm`, worst('most'), { atMost: 50 });
  check(`${name}: worst pixel, mm`, worst('worst'), { atMost: 150 });
  check(`${name}: legs kept of ${total('legs')}, %`, (100 * total('legsKept')) / total('legs'), {
    atLeast: 95,
  });
}

if (hasDatasets) {
  const errors = Array.from(
    { length: Math.floor(INTEL_SCANS / STRETCH) },
    (_, index) => mapIntel(index * STRETCH, STRETCH).error,
  ).sort((a, b) => a - b);
  check(`Intel, stretches of ${STRETCH} scans: median RMS error, m`, errors[errors.length >> 1], {
    atMost: 0.1,
  });
  check('Intel: the worst stretch, m', errors[errors.length - 1], { atMost: 0.25 });
  check('Intel: the whole log, m', mapIntel(0, INTEL_SCANS).error, { atMost: 0.15 });
} else console.log('The Intel log was skipped, since TWINRIG_DATASETS is not set.');

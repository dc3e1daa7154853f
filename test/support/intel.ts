import { localizeScans } from '../../src/commands/localize/scans.js';
import { surfacesIn } from '../../src/commands/logs/map-surfaces.js';
import { compose, DEGREE, distance, ORIGIN, type Pose, relative, TURN } from '../../src/core/geometry.js';
import { Random } from '../../src/core/random.js';
import { readCarmen } from '../../src/record/carmen.js';
import type { LoggedScan } from '../../src/record/logged-scan.js';
import { dataset } from './datasets.js';

type Spoiler = (scans: readonly LoggedScan[]) => LoggedScan[];

/** Every seventh step of odometry is made wrong by `error`, each time in another direction. */
function stumbling(error: (random: Random) => Pose): Spoiler {
  return (scans) => {
    const random = new Random(1, 'stumbles');
    let odometry = scans[0].odometry;
    return scans.map((scan, at) => {
      const step = relative(scans[Math.max(0, at - 1)].odometry, scan.odometry);
      odometry = compose(compose(odometry, step), at % 7 === 6 ? error(random) : ORIGIN);
      return { ...scan, odometry };
    });
  };
}

export const SPOILERS: Record<string, Spoiler> = {
  'steps wrong by 0.5 m': stumbling((random) => {
    const way = random.between(0, TURN);
    return { x: 0.5 * Math.cos(way), y: 0.5 * Math.sin(way), heading: 0 };
  }),
  'steps wrong by 25°': stumbling((random) => ({
    ...ORIGIN,
    heading: (random.next() < 0.5 ? 25 : -25) * DEGREE,
  })),
};

export function intelRun(spoil: Spoiler = (scans) => [...scans]) {
  const reference = readCarmen(dataset('scans/intel/intel.gfs.log')).map(({ odometry }) => odometry);
  const scans = spoil(readCarmen(dataset('scans/intel/intel.raw-odometry.log')));
  const surfaces = surfacesIn(dataset('scans/intel/intel-map.yaml'));
  const began = performance.now();
  const { poses } = localizeScans(scans, surfaces, reference[0]);
  const millisecondsAScan = (performance.now() - began) / scans.length;
  const errors = poses.map((pose, at) => distance(pose, reference[at])).filter((_, at) => at % 2 === 1);
  return { errors, millisecondsAScan };
}

import { compose, type Pose } from '../../core/geometry.js';
import { fileError } from '../../files/user-file.js';
import { openBag } from '../../record/ros/bag.js';
import { correctionsIn, mapIn } from '../../record/ros/bag-map.js';
import { odometryIn } from '../../record/ros/bag-odometry.js';
import { type BagScan, scansIn } from '../../record/ros/bag-scans.js';
import { PoseInterpolator } from '../../record/ros/pose-interpolator.js';
import { BagSurvey } from '../../record/ros/survey.js';

import { surfacesIn, surfacesOfMap } from '../logs/map-surfaces.js';
import type { LogOptions } from '../logs/read-scans.js';

import type { LocalizeOptions } from './recording.js';
import { type Localised, localizeScans } from './scans.js';

/** By default on the bag's own map, and from where the bag's localiser put the first scan. */
export async function localizeBag(path: string, options: LocalizeOptions & LogOptions): Promise<Localised> {
  const survey = new BagSurvey(await openBag(path, options.warn));
  const scans = scansIn(survey, options);
  const grid = options.map === undefined ? mapIn(survey) : undefined;
  const surfaces = options.map === undefined ? grid && surfacesOfMap(grid) : surfacesIn(options.map);
  const start = options.start ?? startIn(survey, scans, options);
  if (surfaces && start) return localizeScans(scans, surfaces, start);
  const lacks = [
    surfaces ? [] : 'no /map topic',
    start ? [] : 'no transform from the map to the odometry',
  ].flat();
  const flags = [surfaces ? [] : '--map FILE', start ? [] : '--start X,Y,HEADING'].flat();
  throw fileError(path, `This bag has ${lacks.join(', and ')}. Add ${flags.join(' and ')}.`);
}

function startIn(
  survey: BagSurvey,
  [first]: Iterable<BagScan>,
  { scanTopic, odomTopic }: LogOptions,
): Pose | undefined {
  const odometry = odometryIn(survey, odomTopic, survey.topicFor('scan', scanTopic, odomTopic));
  const corrections = new PoseInterpolator(correctionsIn(survey, odometry));
  const correction = corrections.at(first.logTime);
  corrections.close();
  return correction && compose(correction, first.odometry);
}

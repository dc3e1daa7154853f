import { DEFAULT_SCALE } from '../config/rig.js';
import { compose, ORIGIN, type Pose } from '../core/geometry.js';
import type { Metres, Seconds } from '../core/units.js';
import { TWINRIG_VERSION } from '../core/version.js';
import { surfacesOfGrid } from '../maps/map-surfaces.js';
import type { Entry, Kind, RecordedRobot, Recording } from '../record/format.js';
import { openBag } from '../record/ros/bag.js';
import { correctionsIn, mapIn } from '../record/ros/bag-map.js';
import { odometryIn } from '../record/ros/bag-odometry.js';
import { type BagOptions, type BagScan, scansIn } from '../record/ros/bag-scans.js';
import { PoseInterpolator } from '../record/ros/pose-interpolator.js';
import { BagSurvey } from '../record/ros/survey.js';

const ID = 'robot';
/** A bag does not describe its robot. Only the radius is drawn, and the rest is never shown. */
const RADIUS: Metres = 0.08;
const PLACEHOLDER_ROBOT: RecordedRobot['calibration'] = {
  calibrated: false,
  radius: RADIUS,
  wheelDiameter: { left: RADIUS, right: RADIUS },
  track: RADIUS,
  linkDelay: 0,
  motors: { left: { lag: 1 }, right: { lag: 1 } },
};

/** A ROS 2 bag as the viewer shows it: the robot and its scans, on the bag's map if a localiser ran, and else by odometry. */
export async function bagAsRecording(
  path: string,
  options: BagOptions,
  warn: (message: string) => void,
): Promise<Recording> {
  const survey = new BagSurvey(await openBag(path, warn));
  const lidar = survey.topicFor('scan', options.scanTopic, options.odomTopic);
  const odometry = odometryIn(survey, options.odomTopic, lidar);
  const [isLocalised] = correctionsIn(survey, odometry);
  const map = isLocalised && mapIn(survey);

  function* moments(): Generator<{ logTime: Seconds; odometry: Pose } | BagScan> {
    if (lidar) yield* scansIn(survey, options);
    else
      for (const pose of odometry.poses((_, logTime) => logTime))
        yield { logTime: pose.time, odometry: pose };
  }

  function* entries(): Generator<Entry> {
    const corrections = new PoseInterpolator(correctionsIn(survey, odometry));
    let began: Seconds | undefined;
    try {
      for (const moment of moments()) {
        began ??= moment.logTime;
        const time = moment.logTime - began;
        const pose = compose(corrections.at(moment.logTime) ?? ORIGIN, moment.odometry);
        yield { kind: 'pose', time, of: ID, pose, spread: 0 };
        if (!('ranges' in moment)) continue;
        const { mount, angle, angleStep, ranges } = moment;
        const sweep = { angle, angleStep, ranges: [...ranges], takenAt: time, timeStep: 0 };
        yield { kind: 'scan', time, of: ID, pose: compose(pose, mount), ...sweep };
      }
    } finally {
      corrections.close();
    }
  }

  const [first] = entries();
  const start = first?.kind === 'pose' ? first.pose : ORIGIN;
  const robot = { id: ID, twin: false, link: '', start, calibration: PLACEHOLDER_ROBOT };
  return {
    name: path,
    run: {
      twinrig: TWINRIG_VERSION,
      started: '',
      seed: 0,
      scale: DEFAULT_SCALE,
      activity: 'ROS 2 bag',
      fromBag: true,
      room: map && { faces: surfacesOfGrid(map) },
      rig: { name: odometry.topic, tick: 1, robots: [robot] },
    },
    *entries<K extends Kind>(...kinds: K[]) {
      for (const entry of entries()) if (kinds.includes(entry.kind as K)) yield entry as Entry<K>;
    },
  };
}

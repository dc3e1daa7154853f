import type { InputError } from '../../core/errors.js';
import type { TimedPose } from '../../core/geometry.js';
import type { Seconds } from '../../core/units.js';
import { fileError } from '../../files/user-file.js';
import type { Bag } from './bag.js';
import { type Header, stampOf, transformOf } from './messages.js';
import type { StampStatistics } from './stamp-statistics.js';
import type { BagSurvey, SurveyedLink, SurveyedTopic } from './survey.js';
import { frameName } from './tf-tree.js';
import { composeTransforms, IDENTITY, planarPose, type Transform } from './transform.js';

/** The names that REP 105 and REP 120 give to the frame of a robot's base, with any prefix. */
const BASE = /(^|[/_])base_(link|footprint)$/;

/** Chooses between a message's stamp and the time of its receipt. */
export type TimeOf = (stamp: Seconds, logTime: Seconds) => Seconds;

export interface BagOdometry {
  readonly topic: string;
  /** These are the poses of `base` in `frame`. */
  readonly frame: string;
  readonly base: string;
  readonly stamps: StampStatistics;
  /** The poses, in strictly increasing order of time. */
  poses(timeOf: TimeOf): Generator<TimedPose>;
}

interface StampedTransform {
  readonly header: Header;
  readonly logTime: Seconds;
  readonly transform: Transform;
}

export function odometryIn(survey: BagSurvey, asked: string | undefined, scan?: SurveyedTopic): BagOdometry {
  const odometry = findOdometry(survey, asked, scan);
  if (odometry) return odometry;
  throw noOdometry(survey);
}

export function noOdometry({ bag }: BagSurvey): InputError {
  return fileError(
    bag.name,
    'This bag has no odometry: no nav_msgs/Odometry topic, and no transform that moves the robot. Record /odom or /tf too.',
  );
}

/** The dead reckoning of the robot that made `scan`: from an Odometry topic, or else from the transforms. */
export function findOdometry(
  survey: BagSurvey,
  asked: string | undefined,
  scan?: SurveyedTopic,
): BagOdometry | undefined {
  const { bag } = survey;
  const topic = /(^|\/)tf$/.test(asked ?? '') ? undefined : survey.topicFor('odometry', asked, scan?.name);
  const tree = survey.treeFor(scan?.name ?? topic?.name ?? asked ?? '');
  const sensor = scan?.frame ?? topic?.frame;
  const above = sensor === undefined ? [] : [sensor, ...tree.linksAbove(sensor).map(({ parent }) => parent)];
  const named = above.findLast((frame) => BASE.test(frame));
  const odometry = (
    link: Omit<SurveyedLink, 'transform' | 'isStatic'>,
    readings: () => Iterable<StampedTransform>,
  ): BagOdometry => {
    // Odometry may be a camera's, or name a base that the transforms do not have.
    const base = named ?? link.child;
    const offset = tree.lookUp(link.child, base) ?? IDENTITY;
    const poses = (timeOf: TimeOf): Generator<TimedPose> => posesOf(readings(), offset, timeOf);
    return { topic: link.topic, frame: link.parent, base, stamps: link.stamps, poses };
  };
  if (topic)
    return odometry({ ...topic, topic: topic.name, child: topic.frame }, () => fromTopic(bag, topic.name));

  // If there is no sensor frame, or it has no parent, any base frame is used.
  const frames = named ? [named] : [...above, ...tree.frames.filter((frame) => BASE.test(frame))];
  const moving = frames.flatMap((frame) => tree.linksAbove(frame)).filter(({ isStatic }) => !isStatic);
  const link =
    moving.find(({ parent }) => /odom/i.test(parent)) ?? moving.findLast(({ parent }) => !BASE.test(parent));
  return link && odometry(link, () => fromTransforms(bag, link));
}

/** One link's transforms, by the times of their receipt. */
export function transformsOf(bag: Bag, link: SurveyedLink): Generator<TimedPose> {
  return posesOf(fromTransforms(bag, link), IDENTITY, (_stamp, logTime) => logTime);
}

function* fromTopic(bag: Bag, topic: string): Generator<StampedTransform> {
  for (const message of bag.messages(({ name }) => name === topic)) {
    const { header, pose } = message.as('nav_msgs/Odometry');
    yield { header, logTime: message.logTime, transform: transformOf(pose.pose) };
  }
}

function* fromTransforms(bag: Bag, { topic, child }: SurveyedLink): Generator<StampedTransform> {
  for (const message of bag.messages(({ name }) => name === topic))
    for (const { header, child_frame_id, transform } of message.as('tf2_msgs/TFMessage').transforms)
      if (frameName(child_frame_id) === child) yield { header, logTime: message.logTime, transform };
}

function* posesOf(
  readings: Iterable<StampedTransform>,
  offset: Transform,
  timeOf: TimeOf,
): Generator<TimedPose> {
  let latest = -Infinity;
  for (const { header, logTime, transform } of readings) {
    const time = timeOf(stampOf(header), logTime);
    const pose = planarPose(composeTransforms(transform, offset));
    if (time <= latest || !Number.isFinite(pose.x + pose.y + pose.heading)) continue;
    latest = time;
    yield { ...pose, time };
  }
}

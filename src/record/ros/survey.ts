// A first pass over a bag, which finds the topics that have messages, the transform tree, and the offsets between
// clocks.

import { suggest } from '../../core/suggest.js';
import { fileError, quote } from '../../files/user-file.js';
import type { Bag, BagMessage } from './bag.js';
import { StampStatistics } from './stamp-statistics.js';
import { frameName, type TfLink, TfTree } from './tf-tree.js';

/**
 * For each kind of topic that twinrig reads: its message types, the last part of its usual name, and the flag that
 * names another.
 */
const ROLES = {
  scan: { types: ['sensor_msgs/LaserScan'], usual: 'scan', flag: '--scan-topic' },
  odometry: { types: ['nav_msgs/Odometry'], usual: 'odom', flag: '--odom-topic' },
  twist: {
    types: ['geometry_msgs/Twist', 'geometry_msgs/TwistStamped'],
    usual: 'cmd_vel',
    flag: '--cmd-topic',
  },
};
const TF = 'tf2_msgs/TFMessage';
const TYPES = [...Object.values(ROLES).flatMap(({ types }) => types), TF];
const MAX_FRAMES = 10_000;
export interface SurveyedTopic {
  readonly name: string;
  readonly type: string;
  /** The frame that its first message describes: a scan's own, or the child of odometry. */
  readonly frame: string;
  /** The frame in its header. */
  readonly parent: string;
  readonly stamps: StampStatistics;
}

/** A static link has its last transform, as in tf2, and any other its first. */
export interface SurveyedLink extends TfLink {
  readonly topic: string;
  readonly isStatic: boolean;
  readonly stamps: StampStatistics;
}

export class BagSurvey {
  private readonly topics = new Map<string, SurveyedTopic>();
  private readonly links = new Map<string, SurveyedLink>();

  constructor(readonly bag: Bag) {
    for (const message of bag.messages(({ type }) => TYPES.includes(type))) {
      if (message.topic.type === TF) this.addLinks(message);
      else this.addTopic(message);
    }
    if (this.topics.size + this.links.size === 0 && bag.isCut())
      throw fileError(
        bag.name,
        'This bag ends before any whole message that twinrig reads. Copy it again, or record it again.',
      );
  }

  /**
   * The topic that was `asked` for, or else the only one of its type. Among several, it prefers those that share most
   * namespaces with `beside`, and then the least nested one with the usual name.
   */
  topicFor(role: keyof typeof ROLES, asked: string | undefined, beside = ''): SurveyedTopic | undefined {
    const { types, usual, flag } = ROLES[role];
    const all = [...this.topics.values()].filter(({ type }) => types.includes(type));
    const names = all.map(({ name }) => name).sort();
    if (asked !== undefined) {
      const topic = all.find(({ name }) => frameName(name) === frameName(asked));
      if (topic) return topic;
      const advice = all.length > 0 ? suggest(asked, names) : `It has none at all, so leave out ${flag}.`;
      throw fileError(this.bag.name, `This bag has no ${types[0]} messages on ${quote(asked)}. ${advice}`);
    }
    if (all.length <= 1) return all[0];
    const near = best(all, ({ name }) => sharedNamespaces(name, beside));
    const named =
      near.length === 1
        ? near
        : best(
            near.filter(({ name }) => name.split('/').at(-1) === usual),
            ({ name }) => -depthOf(name),
          );
    const several = `several ${types[0]} topics (${names.join(', ')})`;
    if (named.length !== 1)
      throw fileError(this.bag.name, `This bag has ${several}. Choose one with ${flag}.`);
    this.bag.warn(`Of ${several}, ${named[0].name} is read. Choose another with ${flag}.`);
    return named[0];
  }

  /**
   * The transform tree for the robot that publishes `topic`. Robots in different namespaces may use the same frame
   * names, so links from the nearest namespace win.
   */
  treeFor(topic: string): TfTree<SurveyedLink> {
    const rank = (link: SurveyedLink): number =>
      sharedNamespaces(link.topic, topic) * 2 + Number(link.isStatic) - depthOf(link.topic) / 100;
    return new TfTree([...this.links.values()].sort((a, b) => rank(a) - rank(b)));
  }

  private addTopic(message: BagMessage): void {
    const { name, type } = message.topic;
    const header = ROLES.twist.types.includes(type) ? undefined : message.as('std_msgs/Header');
    let topic = this.topics.get(name);
    if (!topic) {
      const frame = type === 'nav_msgs/Odometry' ? message.as(type).child_frame_id : header?.frame_id;
      topic = {
        name,
        type,
        frame: frameName(frame ?? ''),
        parent: frameName(header?.frame_id ?? ''),
        stamps: new StampStatistics(),
      };
      this.topics.set(name, topic);
    }
    if (header) topic.stamps.add(header, message.logTime);
  }

  private addLinks(message: BagMessage): void {
    const topic = message.topic.name;
    const isStatic = topic.endsWith('tf_static');
    for (const { header, child_frame_id, transform } of message.as(TF).transforms) {
      const [parent, child] = [frameName(header.frame_id), frameName(child_frame_id)];
      const key = `${topic} ${child}`;
      let link = this.links.get(key);
      if (!link || isStatic)
        link = { parent, child, transform, topic, isStatic, stamps: new StampStatistics() };
      link.stamps.add(header, message.logTime);
      if (this.links.set(key, link).size > MAX_FRAMES)
        throw fileError(
          this.bag.name,
          `A bag may have ${MAX_FRAMES} frames, and this has more. Filter ${topic}.`,
        );
    }
  }
}

function best<T>(all: readonly T[], scoreOf: (one: T) => number): T[] {
  const most = Math.max(...all.map(scoreOf));
  return all.filter((one) => scoreOf(one) === most);
}

function depthOf(topic: string): number {
  return topic.split('/').length;
}

function sharedNamespaces(a: string, b: string): number {
  const [ours, theirs] = [a, b].map((name) => frameName(name).split('/').slice(0, -1));
  const parting = ours.findIndex((part, at) => part !== theirs[at]);
  return parting < 0 ? ours.length : parting;
}

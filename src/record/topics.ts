// Maps a run's entries to topics of JSON messages for Foxglove, both in a recording and live.
import { createRequire } from 'node:module';
import { z } from 'zod';
import type { Seconds } from '../core/units.js';
import { ENTRIES, type Entry, type Kind, type Run } from './format.js';
import { FOXGLOVE, frameTransforms, posesInFrame, wallsScene } from './foxglove.js';
import { baseFrame, sensorFrames } from './frames.js';

/**
 * Fields that are left out of the JSON schemas, since Foxglove cannot express a value of any type, such as a move. It
 * still shows them.
 */
const UNDECLARED = ['steps', 'sketch', 'report', 'of'];
const ROBOT_KINDS = ['pose', 'wheels', 'command', 'status'] as const;

export interface Topic {
  readonly name: string;
  readonly schemaName: string;
  /** The text of a JSON schema. */
  schema(): string;
  /**
   * The `kind` of its entries, and whom they are `of`. A topic with neither is only for Foxglove to draw, and is not
   * read back.
   */
  readonly metadata: Readonly<Record<string, string>>;
  /** Its last message holds until the next. */
  readonly latched?: boolean;
}

export interface Message {
  readonly topic: Topic;
  readonly time: Seconds;
  /** Made on request, since a live topic may have no listener. */
  body(): object;
}

const BODIES = foxgloveTopic('/bodies', 'PosesInFrame');
const TF = foxgloveTopic('/tf', 'FrameTransforms');

export class RunTopics {
  private readonly topics = new Map<string, Topic>();

  constructor(readonly run: Run) {}

  /** What does not change in a run: its walls, and where the sensors sit. */
  get staticMessages(): Message[] {
    const { game, room, rig, scale } = this.run;
    const mounts = rig?.robots.flatMap((robot) => sensorFrames(robot, `${robot.id}/`)) ?? [];
    const message = (name: string, schema: string, body: () => object): Message[] => [
      { topic: { ...foxgloveTopic(name, schema), latched: true }, time: 0, body },
    ];
    return [
      ...(game ? message('/arena', 'SceneUpdate', () => wallsScene(game.arena.faces, scale)) : []),
      ...(room ? message('/room', 'SceneUpdate', () => wallsScene(room.faces, 1)) : []),
      ...(mounts.length > 0
        ? message('/tf_static', 'FrameTransforms', () => frameTransforms(0, mounts))
        : []),
    ];
  }

  /** The topics that are sure to be wanted, so that a live client can subscribe before their first messages. */
  get expected(): Topic[] {
    const { game, rig } = this.run;
    return [
      ...(game ? [this.topicOf('turn'), BODIES] : []),
      ...(rig ? [TF] : []),
      ...(rig?.robots ?? []).flatMap(({ id, calibration: { lidar, marker, rangeSensors = [] } }) => [
        ...ROBOT_KINDS.map((kind) => this.topicOf(kind, id)),
        ...(lidar ? [this.topicOf('scan', id)] : []),
        ...(marker ? [this.topicOf('tracker', id)] : []),
        ...rangeSensors.map((_, sensor) => this.topicOf('range', id, sensor)),
      ]),
      this.topicOf('log'),
      this.topicOf('end'),
    ];
  }

  messagesOf(entry: Entry): Message[] {
    const { kind, time } = entry;
    const topic = this.topicOf(
      kind,
      'of' in entry ? entry.of : undefined,
      kind === 'range' ? entry.sensor : undefined,
    );
    const messages = [{ topic, time, body: () => bodyOf(entry) }];
    if (kind === 'turn')
      messages.push({ topic: BODIES, time, body: () => posesInFrame(entry, this.run.scale) });
    if (kind === 'pose') {
      const link = { parent: 'map', child: baseFrame(`${entry.of}/`), pose: entry.pose };
      messages.push({ topic: TF, time, body: () => frameTransforms(time, [link]) });
    }
    return messages;
  }

  private topicOf(kind: Kind, of?: string, sensor?: number): Topic {
    const name = `${of === undefined ? '' : `/${of}`}/${kind}${sensor === undefined ? '' : `_${sensor}`}`;
    let topic = this.topics.get(name);
    if (topic === undefined) {
      const metadata = { kind, ...(of !== undefined && { of }) };
      topic = { ...schemaOf(kind), name, metadata, latched: kind === 'status' };
      this.topics.set(name, topic);
    }
    return topic;
  }
}

function foxgloveTopic(name: string, schema: string): Topic {
  return {
    name,
    schemaName: `foxglove.${schema}`,
    schema: () => JSON.stringify(createRequire(import.meta.url)('@foxglove/schemas/jsonschema.js')[schema]),
    metadata: {},
  };
}

function schemaOf(kind: Kind): Pick<Topic, 'schemaName' | 'schema'> {
  if (kind in FOXGLOVE) return foxgloveTopic('', FOXGLOVE[kind as keyof typeof FOXGLOVE].schema);
  const fields = Object.entries(ENTRIES[kind].shape).filter(([field]) => !UNDECLARED.includes(field));
  return {
    schemaName: `twinrig.${kind}`,
    schema: () => JSON.stringify(z.toJSONSchema(z.looseObject(Object.fromEntries(fields)))),
  };
}

function bodyOf(entry: Entry): object {
  switch (entry.kind) {
    case 'pose':
      return FOXGLOVE.pose.write(entry);
    case 'tracker':
      return FOXGLOVE.tracker.write(entry);
    case 'scan':
      return FOXGLOVE.scan.write(entry);
    case 'rays':
      return FOXGLOVE.rays.write(entry);
    case 'log':
      return FOXGLOVE.log.write(entry);
    default:
      return { ...entry, kind: undefined, time: undefined, of: undefined };
  }
}

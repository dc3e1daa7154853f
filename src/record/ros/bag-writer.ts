import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { stringify } from 'yaml';
import { writeAtomically } from '../../files/atomic-write.js';
import { StreamedFile } from '../../files/streamed-file.js';
import { McapWriter } from '../mcap-writer.js';
import type { Topic } from '../topics.js';
import { definitionsOf, encode, type RosType } from './messages.js';

const CDR_MESSAGES = { profile: 'ros2', schemaEncoding: 'ros2msg', messageEncoding: 'cdr' };
/** The metadata version of ROS 2 Humble, which every later distribution reads. */
const METADATA_VERSION = 5;
const INFINITE_DURATION = { sec: 9_223_372_036, nsec: 854_775_807 };
const TIME = {
  name: 'builtin_interfaces/Time',
  definitions: [
    { type: 'int32', name: 'sec' },
    { type: 'uint32', name: 'nanosec' },
  ],
};

export interface BagTopic {
  readonly name: string;
  readonly type: RosType;
  /** Played with transient local durability, so that a late subscriber gets it too. */
  readonly latched?: boolean;
}

/** Writes a ROS 2 bag in MCAP storage into a folder that exists. */
export class BagWriter {
  private readonly file: StreamedFile;
  private readonly writer: McapWriter;
  private readonly topics = new Map<string, { readonly topic: Topic; count: number }>();
  private times: { readonly first: bigint; last: bigint } | undefined;
  private readonly fileName: string;

  /** The bag's file is named after `name`, its folder once it is in place. */
  constructor(
    private readonly folder: string,
    name: string,
  ) {
    this.fileName = `${basename(name)}_0.mcap`;
    this.file = new StreamedFile(join(folder, this.fileName));
    this.writer = new McapWriter(this.file, CDR_MESSAGES);
  }

  /** Times are in nanoseconds since 1970, and must not decrease. */
  add({ name, type, latched }: BagTopic, time: bigint, message: object): void {
    const known = this.topics.get(name) ?? { topic: topicOf({ name, type, latched }), count: 0 };
    this.topics.set(name, known);
    known.count++;
    this.times ??= { first: time, last: time };
    this.times.last = time;
    this.writer.add(known.topic, time, encode(type, message));
  }

  /** Returns how many messages each topic has. */
  finish(): Record<string, number> {
    this.writer.finish();
    this.file.publish();
    const topics = [...this.topics.values()];
    const { first = 0n, last = 0n } = this.times ?? {};
    const span = {
      starting_time: { nanoseconds_since_epoch: first },
      duration: { nanoseconds: last - first },
      message_count: topics.reduce((total, { count }) => total + count, 0),
    };
    const information = {
      version: METADATA_VERSION,
      storage_identifier: 'mcap',
      ...span,
      topics_with_message_count: topics.map(({ topic: { name, schemaName, metadata }, count }) => ({
        topic_metadata: { name, type: schemaName, serialization_format: 'cdr', ...metadata },
        message_count: count,
      })),
      // These are for rosbag2's own compression. MCAP's chunk compression is not declared here.
      compression_format: '',
      compression_mode: '',
      relative_file_paths: [this.fileName],
      files: [{ path: this.fileName, ...span }],
    };
    const text = stringify({ rosbag2_bagfile_information: information }, { aliasDuplicateObjects: false });
    writeAtomically(join(this.folder, 'metadata.yaml'), text);
    return Object.fromEntries(topics.map(({ topic, count }) => [topic.name, count]));
  }

  close(): void {
    this.file.close();
  }
}

function topicOf({ name, type, latched }: BagTopic): Topic {
  // In rmw's numbers: keep the last, reliable, transient local or volatile, and automatic liveliness.
  const qos = {
    history: 1,
    depth: latched ? 1 : 10,
    reliability: 1,
    durability: latched ? 1 : 2,
    deadline: INFINITE_DURATION,
    lifespan: INFINITE_DURATION,
    liveliness: 1,
    liveliness_lease_duration: INFINITE_DURATION,
    avoid_ros_namespace_conventions: false,
  };
  return {
    name,
    schemaName: type.replace('/', '/msg/'),
    schema: () => schemaOf(type),
    metadata: { offered_qos_profiles: stringify([qos], { aliasDuplicateObjects: false }) },
  };
}

/** Foxglove's definitions have ROS 1's built-in `time`, which in ROS 2 is a message. */
function schemaOf(type: RosType): string {
  const rosmsg: typeof import('@foxglove/rosmsg') = createRequire(import.meta.url)('@foxglove/rosmsg');
  const definitions = definitionsOf(type);
  const isTimed = definitions.some((one) => one.definitions.some((field) => field.type === 'time'));
  return rosmsg
    .stringify(isTimed ? [...definitions, TIME] : definitions)
    .replace(/^time /gm, `${TIME.name} `);
}

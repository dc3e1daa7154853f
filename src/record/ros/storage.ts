// The two ways in which rosbag2 stores messages. Both are read in the order of writing, with no index.
import {
  appendFileSync,
  copyFileSync,
  existsSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Database } from 'node-sqlite3-wasm';
import type { Seconds } from '../../core/units.js';
import { binaryKindOf } from '../../files/binary-kinds.js';
import { fileError } from '../../files/user-file.js';
import { blocksOf, type McapReadOptions, mcapRecords } from '../mcap-reader.js';
import { decompressStream } from '../zstd.js';
import { BAG_FILE } from './bag-files.js';

/** Large enough for a chunk that holds a few camera images. */
export const MAX_RECORD_BYTES = 128_000_000;

export interface StoredTopic {
  readonly name: string;
  /** Such as `sensor_msgs/LaserScan`. */
  readonly type: string;
}

export interface StoredMessage {
  readonly topic: StoredTopic;
  /** When the recorder received it. */
  readonly logTime: Seconds;
  readonly data: Uint8Array;
}

interface StorageOptions extends Omit<McapReadOptions, 'maxBytes'> {
  wanted(topic: StoredTopic): boolean;
}

export function storedMessages(path: string, reading: StorageOptions): Iterable<StoredMessage> {
  const kind = binaryKindOf(path);
  if (kind === 'sqlite') return sqliteMessages((copy) => link(path, copy), reading);
  if (kind === 'mcap') return mcapMessages(path, blocksOf(path), reading);
  const blocks = (): Iterable<Uint8Array> => decompressStream(blocksOf(path), 1000 * BAG_FILE.maxKilobytes);
  if (/\.mcap\.zstd?$/i.test(path)) return mcapMessages(path, blocks(), reading);
  return sqliteMessages((copy) => {
    writeFileSync(copy, '');
    for (const block of blocks()) appendFileSync(copy, block);
  }, reading);
}

function topicOf(name: string, type: string): StoredTopic {
  return { name, type: type.replace('/msg/', '/') };
}

function* mcapMessages(
  path: string,
  blocks: Iterable<Uint8Array>,
  reading: StorageOptions,
): Generator<StoredMessage> {
  const types = new Map<number, string>();
  const topics = new Map<number, StoredTopic>();
  for (const record of mcapRecords(blocks, { ...reading, maxBytes: MAX_RECORD_BYTES })) {
    if (record.type === 'Header' && record.profile === 'ros1')
      throw fileError(
        path,
        'This holds ROS 1 messages. Make a ROS 2 bag of the original with "rosbags-convert".',
      );
    if (record.type === 'Schema') types.set(record.id, record.name);
    else if (record.type === 'Channel') {
      const topic = topicOf(record.topic, types.get(record.schemaId) ?? '');
      if (record.messageEncoding === 'cdr' && reading.wanted(topic)) topics.set(record.id, topic);
    } else if (record.type === 'Message') {
      const topic = topics.get(record.channelId);
      if (topic) yield { topic, logTime: Number(record.logTime) / 1e9, data: record.data };
    }
  }
}

function* sqliteMessages(
  place: (copy: string) => void,
  { wanted, onCut }: StorageOptions,
): Generator<StoredMessage> {
  const database = openInTemporaryFolder(place);
  try {
    const topics = new Map(
      database
        .all("SELECT id, name, type FROM topics WHERE serialization_format = 'cdr'")
        .map(({ id, name, type }) => [Number(id), topicOf(String(name), String(type))] as const)
        .filter(([, topic]) => wanted(topic)),
    );
    const rows = database.prepare(
      `SELECT topic_id, timestamp, iif(length(data) <= ${MAX_RECORD_BYTES}, data, NULL) AS data
       FROM messages WHERE topic_id IN (${[...topics.keys()]}) ORDER BY id`,
    );
    try {
      for (const { topic_id, timestamp, data } of rows.iterate()) {
        const topic = topics.get(Number(topic_id));
        if (!(data instanceof Uint8Array)) throw new Error(`a message is over ${MAX_RECORD_BYTES / 1e6} MB`);
        if (topic) yield { topic, logTime: Number(timestamp) / 1e9, data };
      }
    } finally {
      rows.finalize();
    }
  } catch (error) {
    if (!/malformed/.test(String(error))) throw error;
    onCut();
  } finally {
    database.close();
  }
}

/**
 * Opens a database through a link or a copy in a temporary folder, which is removed as soon as the files are open.
 * SQLite creates a lock and a journal beside a database even to read it, and twinrig must not write in a bag's folder.
 */
function openInTemporaryFolder(place: (copy: string) => void): Database {
  const sqlite: typeof import('node-sqlite3-wasm') = createRequire(import.meta.url)('node-sqlite3-wasm');
  const folder = mkdtempSync(join(tmpdir(), 'twinrig-'));
  let database: Database | undefined;
  try {
    place(join(folder, 'bag'));
    database = new sqlite.Database(join(folder, 'bag'), { readOnly: true });
    // `locking_mode` lets a write-ahead log be read without shared memory, and `writable_schema` lets a truncated file
    // be read.
    database.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA writable_schema = ON; PRAGMA schema_version');
    return database;
  } catch (error) {
    database?.close();
    throw error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function link(path: string, copy: string): void {
  // Windows lets few users make symbolic links.
  (process.platform === 'win32' ? copyFileSync : symlinkSync)(resolve(path), copy);
  // A recorder that was killed leaves its last messages here.
  if (existsSync(`${path}-wal`)) copyFileSync(`${path}-wal`, `${copy}-wal`);
}

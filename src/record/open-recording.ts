import type { McapTypes } from '@mcap/core';
import { z } from 'zod';
import { InputError, messageOf } from '../core/errors.js';
import { warnOnce } from '../core/warn-once.js';
import { binaryKindOf, mistakenBinary } from '../files/binary-kinds.js';
import { checkFile, type FileKind, fileError, quote } from '../files/user-file.js';
import {
  ENTRIES,
  type Entry,
  type Kind,
  RECORDING_VERSION,
  type Recording,
  type Run,
  runSchema,
} from './format.js';
import { FOXGLOVE } from './foxglove.js';
import { logKindOf } from './log-kind.js';
import { blocksOf, mcapRecords } from './mcap-reader.js';

const RECORDING: FileKind = { name: 'recording', maxKilobytes: 20_000_000 };
const MAX_RECORD_BYTES = 32_000_000;
const MAKE_ONE = 'Give a file that twinrig wrote with --record.';

/**
 * Opens a recording. No file or code that it names is opened or run. `onWarning` is told once if the file is truncated.
 */
export function openRecording(path: string, onWarning?: (message: string) => void): Recording {
  if (logKindOf(path) === 'bag')
    throw fileError(
      path,
      `This is not a twinrig recording, but a folder or a ROS 2 bag. Bags go with localize, map, replay and view. ${MAKE_ONE}`,
    );
  checkFile(path, RECORDING);
  if (binaryKindOf(path) !== 'mcap')
    throw fileError(
      path,
      mistakenBinary(path) ?? `This is not a recording: it is not an MCAP file. ${MAKE_ONE}`,
    );
  const warn = warnOnce((message) => onWarning?.(message));
  const onCut = (): void => warn(`${path} was cut short, as by a crash. It is read as far as it goes.`);
  return { name: path, run: runOf(path), entries: (...kinds) => entriesOf(path, kinds, onCut) };
}

function runOf(path: string): Run {
  const onCut = (): never => {
    throw fileError(
      path,
      'This file was cut short before its run begins. Copy it again, or record the run again.',
    );
  };
  for (const record of recordsOf(path, onCut)) {
    if (record.type === 'Header') continue;
    if (record.type !== 'Metadata' || record.name !== 'twinrig') break;
    const version = record.metadata.get('version') ?? '';
    if (!['1', String(RECORDING_VERSION)].includes(version)) {
      throw fileError(
        path,
        `This recording is version ${quote(version)}, from a newer twinrig. This one reads up to version ${RECORDING_VERSION}. Update twinrig.`,
      );
    }
    return checked(path, 'its description of the run', () =>
      runSchema.parse(JSON.parse(record.metadata.get('run') ?? '')),
    );
  }
  throw fileError(
    path,
    `This MCAP file is not a twinrig recording: it does not begin by describing a run. ${MAKE_ONE}`,
  );
}

function* entriesOf<K extends Kind>(
  path: string,
  kinds: readonly K[],
  onCut: () => void,
): Generator<Entry<K>> {
  const channels = new Map<number, { kind: K; of?: string }>();
  const text = new TextDecoder();
  for (const record of recordsOf(path, onCut)) {
    if (record.type === 'Channel') {
      const kind = kinds.find((wanted) => wanted === record.metadata.get('kind'));
      if (kind) channels.set(record.id, { kind, of: record.metadata.get('of') });
    }
    const channel = record.type === 'Message' && channels.get(record.channelId);
    if (!channel) continue;
    const { kind, of } = channel;
    const time = Number(record.logTime) / 1e9;
    yield checked(path, `its "${kind}" entry at ${time.toFixed(2)} s`, () => {
      const message = JSON.parse(text.decode(record.data));
      const fields = kind in FOXGLOVE ? FOXGLOVE[kind as keyof typeof FOXGLOVE].read(message) : message;
      const entry: unknown = { ...ENTRIES[kind].parse({ ...fields, of }), kind, time };
      return entry as Entry<K>;
    });
  }
}

function* recordsOf(path: string, onCut: () => void): Generator<McapTypes.TypedMcapRecord> {
  let offset = 0;
  function* counted(): Generator<Uint8Array> {
    for (const block of blocksOf(path)) {
      offset += block.length;
      yield block;
    }
  }
  try {
    yield* mcapRecords(counted(), { maxBytes: MAX_RECORD_BYTES, onCut });
  } catch (error) {
    throw error instanceof InputError ? error : damaged(path, `the part before byte ${offset}`, error);
  }
}

function checked<T>(path: string, place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw damaged(path, place, error);
  }
}

function damaged(path: string, place: string, error: unknown): InputError {
  const [issue] = error instanceof z.ZodError ? error.issues : [];
  const cause = issue ? `${issue.path.join('.')}: ${issue.message}` : messageOf(error).slice(0, 120);
  return fileError(
    path,
    `This recording is damaged in ${place} (${cause}). Copy it again, or record the run again.`,
  );
}

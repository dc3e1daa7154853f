import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { InputError, messageOf } from '../../core/errors.js';
import type { Seconds } from '../../core/units.js';
import { warnOnce } from '../../core/warn-once.js';
import { binaryKindOf, mistakenBinary } from '../../files/binary-kinds.js';
import { checkFile, fileError, printable } from '../../files/user-file.js';
import type { McapReadOptions } from '../mcap-reader.js';
import { decompress, isZstd, loadZstd } from '../zstd.js';
import { BAG_FILE, bagFiles } from './bag-files.js';
import { decode, type Messages } from './messages.js';
import { MAX_RECORD_BYTES, type StoredMessage, type StoredTopic, storedMessages } from './storage.js';

/** No file of a bag is shorter than this once its recorder has written to it. */
const MIN_BYTES = 16;

export interface BagMessage {
  readonly topic: StoredTopic;
  /** When the recorder received it. */
  readonly logTime: Seconds;
  as<T extends keyof Messages>(type: T): Messages[T];
}

/** A ROS 2 bag, in whatever storage and compression. */
export interface Bag {
  /** The bag's path, for error messages. */
  readonly name: string;
  /** Streams the messages of the wanted topics. Each call reads the bag from its start. */
  messages(wanted: (topic: StoredTopic) => boolean): Iterable<BagMessage>;
  /** Whether a file was found to end too soon. */
  isCut(): boolean;
  /** Gives each different warning once. */
  warn(message: string): void;
}

export async function openBag(path: string, onWarning?: (message: string) => void): Promise<Bag> {
  const warn = warnOnce((message) => onWarning?.(printable(message)));
  const { paths, hasGap } = bagFiles(path);
  if (hasGap) warn(`${path} lacks one of its numbered files. It is read with a gap.`);
  for (const file of paths) checkFile(file, BAG_FILE);
  const decompressors = await loadDecompressors();
  let cut = false;

  function* messages(wanted: (topic: StoredTopic) => boolean): Generator<BagMessage> {
    for (const file of paths) {
      const onCut = (): void => {
        cut = true;
        warn(`${file} is cut short or damaged, as by a crash. It is read as far as it goes.`);
      };
      try {
        if (statSync(file).size < MIN_BYTES) onCut();
        else
          for (const stored of storedMessages(checkStorageKind(file), { wanted, onCut, decompressors }))
            yield readable(file, stored);
      } catch (error) {
        throw error instanceof InputError
          ? error
          : damaged(file, 'This file cannot be read as a ROS 2 bag', error);
      }
    }
  }
  return { name: path, messages, isCut: () => cut, warn };
}

/** These decompressors are WebAssembly, for speed, since a bag with camera images can hold gigabytes. */
async function loadDecompressors(): Promise<McapReadOptions['decompressors']> {
  const lz4: typeof import('@foxglove/wasm-lz4').default = createRequire(import.meta.url)(
    '@foxglove/wasm-lz4',
  );
  const [zstd] = await Promise.all([loadZstd(), lz4.isLoaded]);
  return {
    lz4: (data, size) => lz4(data, Number(size)),
    zstd: (data, size) => zstd.decompress(data, Number(size)),
  };
}

function checkStorageKind(file: string): string {
  const kind = binaryKindOf(file);
  if (kind === 'sqlite' || kind === 'mcap' || kind === 'zstd') return file;
  throw fileError(
    file,
    mistakenBinary(file) ??
      'This is not a ROS 2 bag: it is neither SQLite nor MCAP. Copy it again, with "git lfs pull" if it is from Git.',
  );
}

function readable(file: string, { topic, logTime, data }: StoredMessage): BagMessage {
  return {
    topic,
    logTime,
    as(type) {
      try {
        // With per-message compression, a message is a zstd frame. CDR begins with a zero byte, so the two cannot be
        // confused.
        data = isZstd(data) ? decompress(data, MAX_RECORD_BYTES) : data;
        return decode(type, data);
      } catch (error) {
        throw damaged(file, `The message on ${topic.name} at ${logTime.toFixed(3)} s is damaged`, error);
      }
    },
  };
}

function damaged(file: string, what: string, error: unknown): InputError {
  return fileError(
    file,
    `${what} (${messageOf(error).slice(0, 120)}). Copy the bag again, or record it again.`,
  );
}

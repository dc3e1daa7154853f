import { closeSync, openSync, readSync } from 'node:fs';
import { McapStreamReader, type McapTypes } from '@mcap/core';
import { unpack } from './zstd.js';

const BLOCK_BYTES = 256 * 1024;

export interface McapReading {
  /** Of a record, packed or not. */
  readonly maxBytes: number;
  /** Called if the file ends before its data does. */
  onCut(): void;
  /** By the name of a chunk's compression. With none, only zstd is read, and in JavaScript, which needs no loading. */
  readonly decompressors?: McapTypes.DecompressHandlers;
}

/** The records of an MCAP file's data section, in the file's order. It needs no index, and keeps one chunk. */
export function* mcapRecords(
  blocks: Iterable<Uint8Array>,
  { maxBytes, onCut, decompressors }: McapReading,
): Generator<McapTypes.TypedMcapRecord> {
  const checkSize = (bytes: number | bigint): void => {
    if (bytes > maxBytes) throw new Error(`a record is over ${maxBytes / 1e6} MB`);
  };
  const reader = new McapStreamReader({
    validateCrcs: true,
    // A chunk is then seen before it is unpacked.
    includeChunks: true,
    decompressHandlers: decompressors ?? { zstd: (data) => unpack(data, maxBytes) },
  });
  for (const block of blocks) {
    reader.append(block);
    checkSize(reader.bytesRemaining());
    for (let record = reader.nextRecord(); record; record = reader.nextRecord()) {
      if (record.type === 'DataEnd') return;
      if (record.type === 'Chunk') checkSize(record.uncompressedSize);
      yield record;
    }
  }
  onCut();
}

export function* blocksOf(path: string): Generator<Uint8Array> {
  const file = openSync(path, 'r');
  try {
    for (;;) {
      const block = new Uint8Array(BLOCK_BYTES);
      const length = readSync(file, block);
      if (length === 0) return;
      yield block.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}

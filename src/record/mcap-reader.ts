import { closeSync, openSync, readSync } from 'node:fs';
import { McapStreamReader, type McapTypes } from '@mcap/core';
import { decompress } from './zstd.js';

const BLOCK_BYTES = 256 * 1024;

export interface McapReadOptions {
  /** The size limit of one record, before and after decompression. */
  readonly maxBytes: number;
  /** Called if the file ends before its data does. */
  onCut(): void;
  /**
   * The decompressors, by the name of a chunk's compression. The default reads only zstd, in JavaScript, which needs no
   * asynchronous loading.
   */
  readonly decompressors?: McapTypes.DecompressHandlers;
}

/** Streams the records of an MCAP file's data section, in order. It needs no index, and holds one chunk in memory. */
export function* mcapRecords(
  blocks: Iterable<Uint8Array>,
  { maxBytes, onCut, decompressors }: McapReadOptions,
): Generator<McapTypes.TypedMcapRecord> {
  const checkSize = (bytes: number | bigint): void => {
    if (bytes > maxBytes) throw new Error(`a record is over ${maxBytes / 1e6} MB`);
  };
  const reader = new McapStreamReader({
    validateCrcs: true,
    // This lets a chunk's size be checked before it is decompressed.
    includeChunks: true,
    decompressHandlers: decompressors ?? { zstd: (data) => decompress(data, maxBytes) },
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

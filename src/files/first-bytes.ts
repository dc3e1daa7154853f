import { closeSync, openSync, readSync } from 'node:fs';

/** Reads up to `count` bytes from the start of a file, which may be too large to read whole. */
export function readFirstBytes(path: string, count: number): Buffer {
  const [file, bytes] = [openSync(path, 'r'), Buffer.alloc(count)];
  try {
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

import { createRequire } from 'node:module';

/**
 * Input is fed in pieces of this size, each of which decompresses to at most 140 MB, so that the size limit is checked
 * in time.
 */
const PIECE_BYTES = 4096;
/** The fastest level, since a chunk is compressed between two ticks of the control loop. */
const LEVEL = 1;

let compressor: typeof import('@foxglove/wasm-zstd') | undefined;

/** Loads the WebAssembly codec. That is asynchronous, so it must be done before the synchronous reads and writes. */
export async function loadZstd(): Promise<NonNullable<typeof compressor>> {
  const library: NonNullable<typeof compressor> = createRequire(import.meta.url)('@foxglove/wasm-zstd');
  await library.isLoaded;
  compressor = library;
  return library;
}

/** Returns undefined until `loadZstd` has resolved. */
export function compress(data: Uint8Array): Uint8Array | undefined {
  return compressor?.compress(data, LEVEL);
}

export function isZstd(data: Uint8Array): boolean {
  return data[0] === 0x28 && data[1] === 0xb5 && data[2] === 0x2f && data[3] === 0xfd;
}

/** Decompresses a stream, which may be truncated, and throws past `maxBytes`. Node 20 has no zstd of its own. */
export function* decompressStream(blocks: Iterable<Uint8Array>, maxBytes: number): Generator<Uint8Array> {
  const { Decompress }: typeof import('fzstd') = createRequire(import.meta.url)('fzstd');
  const ready: Uint8Array[] = [];
  let size = 0;
  const stream = new Decompress((part) => {
    size += part.length;
    if (size > maxBytes) throw new Error(`it unpacks to over ${maxBytes / 1e6} MB`);
    ready.push(part);
  });
  for (const block of blocks)
    for (let at = 0; at < block.length; at += PIECE_BYTES) {
      stream.push(block.subarray(at, at + PIECE_BYTES));
      yield* ready.splice(0);
    }
}

export function decompress(data: Uint8Array, maxBytes: number): Uint8Array {
  return Buffer.concat([...decompressStream([data], maxBytes)]);
}

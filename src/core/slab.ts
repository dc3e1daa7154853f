// A typed array with a buffer of its own costs about a microsecond to make, and more to collect. These share
// a larger one, as Node's Buffers do. They start as zeros, and no part is ever handed out twice.

const SLAB_BYTES = 64 * 1024;
let slab = new ArrayBuffer(SLAB_BYTES);
let used = 0;

export function newFloats(count: number): Float64Array {
  const offset = reserve(8 * count);
  return new Float64Array(slab, offset, count);
}

export function newBytes(count: number): Uint8Array {
  const offset = reserve(count);
  return new Uint8Array(slab, offset, count);
}

export function copyOfBytes(bytes: Uint8Array): Uint8Array {
  const copy = newBytes(bytes.length);
  copy.set(bytes);
  return copy;
}

function reserve(bytes: number): number {
  const aligned = (bytes + 7) & ~7;
  if (used + aligned > slab.byteLength) {
    slab = new ArrayBuffer(Math.max(SLAB_BYTES, aligned));
    used = 0;
  }
  used += aligned;
  return used - aligned;
}

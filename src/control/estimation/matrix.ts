// 3 × 3 matrices in row-major order, over (x, y, heading). The operations are unrolled, since every measurement passes
// through them several times.

export type Matrix = readonly number[];
export type Vector = readonly [number, number, number];

export function diagonal(a: number, b: number, c: number): Matrix {
  return [a, 0, 0, 0, b, 0, 0, 0, c];
}

export const IDENTITY = diagonal(1, 1, 1);

// biome-ignore format: laid out as the matrix it is
export function add(a: Matrix, b: Matrix): Matrix {
  return [
    a[0] + b[0], a[1] + b[1], a[2] + b[2],
    a[3] + b[3], a[4] + b[4], a[5] + b[5],
    a[6] + b[6], a[7] + b[7], a[8] + b[8],
  ];
}

// biome-ignore format: laid out as the matrix it is
export function multiply(a: Matrix, b: Matrix): Matrix {
  return [
    entry(a, 0, b, 0), entry(a, 0, b, 1), entry(a, 0, b, 2),
    entry(a, 3, b, 0), entry(a, 3, b, 1), entry(a, 3, b, 2),
    entry(a, 6, b, 0), entry(a, 6, b, 1), entry(a, 6, b, 2),
  ];
}

function entry(a: Matrix, row: number, b: Matrix, column: number): number {
  return a[row] * b[column] + a[row + 1] * b[column + 3] + a[row + 2] * b[column + 6];
}

/** `v` times its own transpose. */
export function outer(v: Vector): Matrix {
  const x = v[0];
  const y = v[1];
  const z = v[2];
  return [x * x, x * y, x * z, x * y, y * y, y * z, x * z, y * z, z * z];
}

export function apply(m: Matrix, v: Vector): Vector {
  return [
    m[0] * v[0] + m[1] * v[1] + m[2] * v[2],
    m[3] * v[0] + m[4] * v[1] + m[5] * v[2],
    m[6] * v[0] + m[7] * v[1] + m[8] * v[2],
  ];
}

export function sum(a: Vector, b: Vector): Vector {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

// biome-ignore format: laid out as the matrix it is
export function invert(m: Matrix): Matrix {
  const first = m[4] * m[8] - m[5] * m[7];
  const second = m[5] * m[6] - m[3] * m[8];
  const third = m[3] * m[7] - m[4] * m[6];
  const k = 1 / (m[0] * first + m[1] * second + m[2] * third);
  return [
    k * first,  k * (m[2] * m[7] - m[1] * m[8]), k * (m[1] * m[5] - m[2] * m[4]),
    k * second, k * (m[0] * m[8] - m[2] * m[6]), k * (m[2] * m[3] - m[0] * m[5]),
    k * third,  k * (m[1] * m[6] - m[0] * m[7]), k * (m[0] * m[4] - m[1] * m[3]),
  ];
}

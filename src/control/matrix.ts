// 3 × 3 matrices in row order, over (x, y, heading): all that a pose's uncertainty needs.

export type Matrix = readonly number[];
export type Vector = readonly [number, number, number];

export function diagonal(a: number, b: number, c: number): Matrix {
  return [a, 0, 0, 0, b, 0, 0, 0, c];
}

export const IDENTITY = diagonal(1, 1, 1);

export function add(a: Matrix, b: Matrix): Matrix {
  return a.map((value, at) => value + b[at]);
}

export function multiply(a: Matrix, b: Matrix): Matrix {
  const product: number[] = [];
  for (let row = 0; row < 9; row += 3) {
    for (let column = 0; column < 3; column++) {
      product.push(a[row] * b[column] + a[row + 1] * b[column + 3] + a[row + 2] * b[column + 6]);
    }
  }
  return product;
}

export function transpose(m: Matrix): Matrix {
  return [m[0], m[3], m[6], m[1], m[4], m[7], m[2], m[5], m[8]];
}

/** `v` times its own transpose. */
export function outer([x, y, z]: Vector): Matrix {
  return [x * x, x * y, x * z, x * y, y * y, y * z, x * z, y * z, z * z];
}

export function apply(m: Matrix, [x, y, z]: Vector): Vector {
  return [m[0] * x + m[1] * y + m[2] * z, m[3] * x + m[4] * y + m[5] * z, m[6] * x + m[7] * y + m[8] * z];
}

export function invert([a, b, c, d, e, f, g, h, i]: Matrix): Matrix {
  // biome-ignore format: laid out as the matrix it is
  const adjugate = [
    e * i - f * h, c * h - b * i, b * f - c * e,
    f * g - d * i, a * i - c * g, c * d - a * f,
    d * h - e * g, b * g - a * h, a * e - b * d,
  ];
  const determinant = a * adjugate[0] + b * adjugate[3] + c * adjugate[6];
  return adjugate.map((value) => value / determinant);
}

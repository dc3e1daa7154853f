import type { Box, Face } from '../core/face.js';
import { norm, type Point } from '../core/geometry.js';

const BLANK_BRAILLE = 0x2800;
/** The bit of each dot in a braille character, by line and then by side. */
const DOTS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];

/** Draws in a terminal with braille characters, whose 2 × 4 dots are about square. +y is up. */
export class DotCanvas {
  private readonly dotSize: number;
  private readonly dots: Uint8Array[];
  private readonly labels = new Map<string, string>();

  /** Shows `area` as large as fits in `space`, which is in characters. */
  constructor(
    private readonly area: Box,
    space: { readonly columns: number; readonly rows: number },
  ) {
    const [width, height] = [area.maxX - area.minX, area.maxY - area.minY];
    this.dotSize = Math.max(width / (2 * space.columns - 1), height / (4 * space.rows - 1)) || 1;
    const [right, bottom] = this.dotAt({ x: area.maxX, y: area.minY });
    this.dots = Array.from({ length: (bottom >> 2) + 1 }, () => new Uint8Array((right >> 1) + 1));
  }

  dot(point: Point): void {
    const [across, down] = this.dotAt(point);
    const line = this.dots[down >> 2];
    if (line) line[across >> 1] |= DOTS[down & 3][across & 1];
  }

  line({ ax, ay, bx, by }: Face): void {
    const steps = Math.ceil(norm(bx - ax, by - ay) / this.dotSize) || 1;
    for (let step = 0; step <= steps; step++)
      this.dot({ x: ax + ((bx - ax) * step) / steps, y: ay + ((by - ay) * step) / steps });
  }

  /** One character, in place of the dots there. */
  label(point: Point, character: string): void {
    const [across, down] = this.dotAt(point);
    this.labels.set(`${down >> 2},${across >> 1}`, character);
  }

  toString(): string {
    const lines = this.dots.map((line, row) =>
      Array.from(
        line,
        (bits, column) =>
          this.labels.get(`${row},${column}`) ?? (bits ? String.fromCharCode(BLANK_BRAILLE + bits) : ' '),
      ),
    );
    return lines.map((line) => line.join('').trimEnd()).join('\n');
  }

  private dotAt({ x, y }: Point): [across: number, down: number] {
    return [Math.round((x - this.area.minX) / this.dotSize), Math.round((this.area.maxY - y) / this.dotSize)];
  }
}

/** The characters available for a drawing in this terminal, after leaving `reserved` lines for text. */
export function terminalSpace(reserved: number): { columns: number; rows: number } {
  const { columns, rows } = process.stdout;
  return { columns: (columns || 80) - 1, rows: Math.max(8, (rows || 30) - reserved) };
}

import { type Box, type Face, squaredDistanceToFace } from './face.js';
import { clamp } from './geometry.js';

const FACES_PER_CELL = 3;
const MAX_CELLS_A_SIDE = 512;

/** A uniform grid over the faces. Each cell lists the faces that touch it, so that a query visits only a few. */
export class FaceIndex {
  readonly cellSize: number;
  readonly columns: number;
  readonly rows: number;
  /** Cell `row * columns + column` lists `members[starts[cell]]` up to `members[starts[cell + 1]]`. */
  readonly starts: Int32Array;
  readonly members: Int32Array;
  /** Each member's ax, ay, bx and by, packed together because ray casting reads this faster than objects. */
  readonly corners: Float64Array;
  private readonly lastSearch: Float64Array;
  private search = 0;

  constructor(
    faces: readonly Face[],
    readonly bounds: Box,
  ) {
    const width = bounds.maxX - bounds.minX;
    const height = bounds.maxY - bounds.minY;
    const idealSize = Math.sqrt((width * height * FACES_PER_CELL) / Math.max(1, faces.length));
    this.cellSize = Math.max(idealSize, Math.max(width, height) / MAX_CELLS_A_SIDE) || 1;
    this.columns = Math.floor(width / this.cellSize) + 1;
    this.rows = Math.floor(height / this.cellSize) + 1;
    const cells = Array.from({ length: this.columns * this.rows }, (): number[] => []);
    faces.forEach((face, id) => {
      for (const cell of this.cellsTouching(face)) cells[cell].push(id);
    });
    this.starts = new Int32Array(cells.length + 1);
    cells.forEach((ids, cell) => {
      this.starts[cell + 1] = this.starts[cell] + ids.length;
    });
    this.members = new Int32Array(this.starts[cells.length]);
    for (const [cell, ids] of cells.entries()) this.members.set(ids, this.starts[cell]);
    this.corners = new Float64Array(4 * this.members.length);
    this.members.forEach((id, member) => {
      const { ax, ay, bx, by } = faces[id];
      this.corners.set([ax, ay, bx, by], 4 * member);
    });
    this.lastSearch = new Float64Array(faces.length);
  }

  /** The column that holds `x`, or the nearest one. */
  column(x: number): number {
    return clamp((x - this.bounds.minX) / this.cellSize, 0, this.columns - 1) | 0;
  }

  row(y: number): number {
    return clamp((y - this.bounds.minY) / this.cellSize, 0, this.rows - 1) | 0;
  }

  /** A face can be listed in many cells. After this call, `isNew` is true once for each face. */
  beginSearch(): void {
    this.search++;
  }

  isNew(id: number): boolean {
    if (this.lastSearch[id] === this.search) return false;
    this.lastSearch[id] = this.search;
    return true;
  }

  /** It is conservative: a face on a cell's edge belongs to the cells on both sides. */
  private *cellsTouching(face: Face): Generator<number> {
    const { cellSize, bounds } = this;
    const epsilon = cellSize * 1e-6;
    const cellRadius = cellSize * Math.SQRT1_2 + epsilon;
    const lastRow = this.row(Math.max(face.ay, face.by) + epsilon);
    const lastColumn = this.column(Math.max(face.ax, face.bx) + epsilon);
    for (let row = this.row(Math.min(face.ay, face.by) - epsilon); row <= lastRow; row++) {
      for (let column = this.column(Math.min(face.ax, face.bx) - epsilon); column <= lastColumn; column++) {
        const x = bounds.minX + (column + 0.5) * cellSize;
        const y = bounds.minY + (row + 0.5) * cellSize;
        if (squaredDistanceToFace(x, y, face) <= cellRadius ** 2) yield row * this.columns + column;
      }
    }
  }
}

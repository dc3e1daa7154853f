import type { Body } from '../core/game.js';
import { clamp, type Point, TURN } from '../core/geometry.js';
import type { MazeGrid } from '../core/maze-grid.js';

/** Indexed by which of up, right, down and left have a wall, as bits 1, 2, 4 and 8. */
const JOINTS = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼';
const ARROWS = '→↗↑↖←↙↓↘';
const PLAYER_COLOURS = ['33', '36'];

export interface Scene {
  readonly bodies: readonly Body[];
  /** One for each body. */
  readonly trails: readonly (readonly Point[])[];
}

/** Draws a maze and its players in text, as large as fits. */
export class MazePicture {
  private readonly cell: { readonly width: number; readonly height: number };
  private readonly walls: readonly (readonly string[])[];

  constructor(
    private readonly grid: MazeGrid,
    private readonly worldSize: number,
    space: { readonly columns: number; readonly rows: number },
    private readonly coloured: boolean,
  ) {
    // A character is about twice as tall as it is wide.
    const fits = Math.min((space.rows - 1) / grid.rows, (space.columns - 1) / grid.columns / 2);
    const height = clamp(Math.floor(fits), 2, 4);
    this.cell = { height, width: 2 * height + 1 };
    this.walls = Array.from({ length: grid.rows * height + 1 }, (_, line) =>
      Array.from({ length: grid.columns * this.cell.width + 1 }, (_, charColumn) =>
        this.wallAt(line, charColumn),
      ),
    );
  }

  draw({ bodies, trails }: Scene): string[] {
    const lines = this.walls.map((line) => [...line]);
    trails.forEach((trail, seat) => {
      for (const point of trail) {
        const [line, charColumn] = this.locate(point);
        if (lines[line][charColumn] === ' ') lines[line][charColumn] = this.paint('·', PLAYER_COLOURS[seat]);
      }
    });
    bodies.forEach((body, seat) => {
      const [line, charColumn] = this.locate(body);
      const arrow = ARROWS[(Math.round((body.heading / TURN) * 8) + 8) % 8];
      if (this.walls[line][charColumn + 1] === ' ')
        lines[line][charColumn + 1] = this.paint(arrow, PLAYER_COLOURS[seat]);
    });
    bodies.forEach((body, seat) => {
      const [line, charColumn] = this.locate(body);
      lines[line][charColumn] = this.paint(body.id[0].toUpperCase(), `1;7;${PLAYER_COLOURS[seat]}`);
    });
    return lines.map((line) => line.join(''));
  }

  private wallAt(line: number, charColumn: number): string {
    const { below, left, rows } = this.grid;
    const row = rows - line / this.cell.height;
    const column = charColumn / this.cell.width;
    const [onRowEdge, onColumnEdge] = [Number.isInteger(row), Number.isInteger(column)];
    if (onRowEdge && onColumnEdge) {
      const arms = [left[row]?.[column], below[row][column], left[row - 1]?.[column], below[row][column - 1]];
      return JOINTS[arms.reduce((bits, arm, index) => bits | (Number(arm ?? false) << index), 0)];
    }
    if (onRowEdge) return below[row][Math.floor(column)] ? '─' : ' ';
    return onColumnEdge && left[Math.floor(row)][column] ? '│' : ' ';
  }

  /** The character nearest to a point, among those inside its cell. */
  private locate({ x, y }: Point): [line: number, charColumn: number] {
    const inside = (share: number, cells: number, span: number): number => {
      const cell = clamp(Math.floor(share * cells), 0, cells - 1);
      return cell * span + clamp(Math.round((share * cells - cell) * span), 1, span - 1);
    };
    return [
      inside(0.5 - y / this.worldSize, this.grid.rows, this.cell.height),
      inside(0.5 + x / this.worldSize, this.grid.columns, this.cell.width),
    ];
  }

  private paint(text: string, style: string): string {
    return this.coloured ? `\x1b[${style}m${text}\x1b[0m` : text;
  }
}

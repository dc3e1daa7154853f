import type { InputError } from '../core/errors.js';
import type { MazeGrid } from '../core/maze-grid.js';
import { fileError, quote } from '../files/user-file.js';
import { MAX_MAZE_SIDE, TOO_LARGE, walledGrid } from './maze-walls.js';

const POST = /[oO+.*]/;
const HORIZONTAL_WALL = /[-_=]/;
/** Posts with walls or gaps between them, and nothing else. */
const POST_LINE = /^ *[oO+.*][-_= ][-_= oO+.*]*$/;
const PART_OF_A_MAZE = /^ *\||[oO+]---/;
const MAX_LINE_LENGTH = 2000;
const COMMENT = /^\s*(#|\/\/|;)/;

const PROBLEMS = {
  outside:
    'This is outside the maze, which starts and ends with a whole line of posts and walls. Add that line or correct it.',
  noCells: 'This maze has no cells. Draw a line of cells and a line of posts below this one.',
  missingPost: 'A post is missing here. Make this line as long as the top one, with its posts lined up.',
  partialWall: 'This wall is only partly drawn. Draw it from post to post, or leave spaces.',
  missingCellLine: 'Two lines of posts follow each other. Add the line of cells between them.',
  missingPostLine: 'Two different lines of cells follow each other. Add the line of posts between them.',
  misalignedWall: 'This wall is not under a post. Line it up with the posts of the top line.',
  longLine: "This line is longer than the maze's top line. Make them the same length.",
  noMaze:
    'There is no maze in this file. Draw one that starts with a line of posts and walls, such as "o---o---o".',
  tab: 'A tab has no fixed width. Use spaces.',
};

interface Line {
  readonly number: number;
  readonly text: string;
}

/** A maze drawn in text, north at the top: lines of posts, and between them lines of cells. */
export function parseDrawing(path: string, texts: readonly string[]): MazeGrid {
  const overlong = texts.findIndex((text) => text.length > MAX_LINE_LENGTH);
  if (overlong >= 0) {
    throw fileError(
      path,
      `A line has at most ${MAX_LINE_LENGTH} characters. Check that this is a maze file.`,
      { line: overlong + 1, column: MAX_LINE_LENGTH + 1 },
    );
  }
  const lines = texts
    .map((text, index) => ({ number: index + 1, text: normalise(text) }))
    .filter(({ text }) => !COMMENT.test(text));
  const first = lines.findIndex(isBoundary);
  if (first < 0) throw fileError(path, PROBLEMS.noMaze, { line: 1, column: 1 });
  const drawing = new Drawing(path, lines[first]);
  const last = lines.findLastIndex(({ text }) => POST_LINE.test(text) && drawing.startsAtFirstPost(text));
  drawing.refuseStrayCells([lines.slice(0, first).findLast(isDrawn), lines.slice(last + 1).find(isDrawn)]);
  return drawing.read(lines.slice(first, last + 1));
}

/** Undoes what word processors do to spaces and to runs of hyphens, and drops a comment at the end. */
function normalise(text: string): string {
  return text
    .replaceAll('\u00a0', ' ')
    .replaceAll('—', '---')
    .replace(/[–−]/g, '-')
    .replace(/(?<=[|oO+.*]) +(#|\/\/) [^|]*$/, '')
    .trimEnd();
}

function isDrawn({ text }: Line): boolean {
  return text !== '';
}

function isBoundary({ text }: Line): boolean {
  return POST_LINE.test(text) && HORIZONTAL_WALL.test(text) && POST.test(text.slice(-1));
}

class Drawing {
  /** The columns of text in which the top line has its posts. Every other line must agree. */
  private readonly posts: number[];

  constructor(
    private readonly path: string,
    top: Line,
  ) {
    this.posts = [...top.text.matchAll(new RegExp(POST, 'g'))].map(({ index }) => index);
    if (this.posts.length - 1 > MAX_MAZE_SIDE)
      throw this.error(top, this.posts[MAX_MAZE_SIDE + 1], TOO_LARGE);
    const spacing = this.posts[1] - this.posts[0];
    const uneven = this.posts.find((post, index) => post !== this.posts[0] + index * spacing);
    if (uneven !== undefined)
      throw this.error(
        top,
        uneven,
        `Posts are ${spacing} characters apart, but not this one. Space them evenly.`,
      );
  }

  startsAtFirstPost(text: string): boolean {
    return POST.test(text.charAt(this.posts[0]));
  }

  /** Titles and notes may surround a maze, but walls out there mean that its edge is missing or damaged. */
  refuseStrayCells(neighbours: readonly (Line | undefined)[]): void {
    for (const line of neighbours) {
      if (line && PART_OF_A_MAZE.test(line.text)) throw this.error(line, 0, PROBLEMS.outside);
    }
  }

  read(lines: readonly Line[]): MazeGrid {
    const horizontal: boolean[][] = [];
    const vertical: boolean[][] = [];
    // A line of cells can be empty, where a row has no walls at all; so can any line of a double-spaced file.
    let cellLines: Line[] = [];
    for (const line of lines) {
      if (line.text.includes('\t')) throw this.error(line, line.text.indexOf('\t'), PROBLEMS.tab);
      if (!this.startsAtFirstPost(line.text)) {
        cellLines.push(line);
        continue;
      }
      if (horizontal.length > MAX_MAZE_SIDE) throw this.error(line, 0, TOO_LARGE);
      if (horizontal.length > 0) vertical.push(this.wallsOfRow(cellLines, line));
      horizontal.push(this.horizontalWalls(line));
      cellLines = [];
    }
    const rows = vertical.length;
    if (rows === 0) throw this.error(lines[0], 0, PROBLEMS.noCells);
    return walledGrid(
      this.posts.length - 1,
      rows,
      (column, row) => horizontal[rows - row][column],
      (column, row) => vertical[rows - 1 - row][column],
    );
  }

  private horizontalWalls(line: Line): boolean[] {
    this.checkWidth(line);
    return this.posts.slice(1).map((end, index) => {
      const start = this.posts[index] + 1;
      const side = line.text.slice(start, end);
      const stray = side.search(/[^-_= ]/);
      if (stray >= 0)
        throw this.error(
          line,
          start + stray,
          `${quote(side[stray])} lies between two posts. Draw a wall with "-" or leave spaces, and line the posts up with the top line's.`,
        );
      // Posts that no wall touches are sometimes left out, but never the boundary's.
      const mark = line.text.charAt(end);
      if (!POST.test(mark) && (end === this.posts.at(-1) || !/[-|_= ]/.test(mark)))
        throw this.error(line, Math.min(end, line.text.length), PROBLEMS.missingPost);
      // `---` is a wall, and so is ` - `.
      if (!/^( *)[-_=]+\1$|^ *$/.test(side)) throw this.error(line, start, PROBLEMS.partialWall);
      return side.trim() !== '';
    });
  }

  /** Tall cells take several lines, which must agree. */
  private wallsOfRow(cellLines: readonly Line[], next: Line): boolean[] {
    if (cellLines.length === 0) throw this.error(next, 0, PROBLEMS.missingCellLine);
    const drawn = cellLines.filter(isDrawn);
    const [walls = this.posts.map(() => false), ...others] = drawn.map((line) => this.verticalWalls(line));
    others.forEach((other, index) => {
      const differs = other.findIndex((wall, post) => wall !== walls[post]);
      if (differs >= 0) throw this.error(drawn[index + 1], this.posts[differs], PROBLEMS.missingPostLine);
    });
    return walls;
  }

  private verticalWalls(line: Line): boolean[] {
    this.checkWidth(line);
    for (const { 0: mark, index } of line.text.matchAll(/\S/g)) {
      const onPost = this.posts.includes(index);
      if (mark === '|' && !onPost) throw this.error(line, index, PROBLEMS.misalignedWall);
      if (mark !== '|' && (onPost || index < this.posts[0]))
        throw this.error(
          line,
          index,
          `${quote(mark)} is where a wall would be. Write "|" or a space, and keep marks inside cells.`,
        );
    }
    return this.posts.map((post) => line.text[post] === '|');
  }

  private checkWidth(line: Line): void {
    const width = this.posts[this.posts.length - 1] + 1;
    if (line.text.length > width) throw this.error(line, width, PROBLEMS.longLine);
  }

  private error(line: Line, index: number, message: string): InputError {
    return fileError(this.path, message, { line: line.number, column: index + 1 });
  }
}

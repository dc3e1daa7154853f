import { setTimeout as wait } from 'node:timers/promises';
import type { Body } from '../core/game.js';
import { distance, type Point } from '../core/geometry.js';
import type { MazeGame } from '../games/maze/game.js';
import { MazePicture } from './maze-picture.js';

const TURN_MS = 50;
const FRAME_MS = 33;
const TRAIL_TURNS = 150;
const TERMINAL = {
  enter: '\x1b[?1049h\x1b[?25l',
  home: '\x1b[H',
  clearLine: '\x1b[K',
  leave: '\x1b[?25h\x1b[?1049l',
};

/** Shows a round as it is played, and leaves its last picture behind. Into a pipe it prints only that. */
export class ChaseScreen {
  private readonly picture: MazePicture;
  private readonly trails: Point[][];
  private bodies: readonly Body[];
  private turn = 0;
  private startedAt: number | undefined;
  private drawnAt = -Infinity;

  constructor(
    game: MazeGame,
    private readonly out: NodeJS.WriteStream,
    private readonly speed: number,
  ) {
    if (!game.grid) throw new Error('Only a maze of cells can be drawn in text.');
    const space = { columns: out.columns || 80, rows: (out.rows || 24) - 2 };
    this.picture = new MazePicture(game.grid, game.settings.size, space, out.isTTY && out.hasColors());
    this.bodies = game.bodies(game.start());
    this.trails = this.bodies.map(() => []);
  }

  /** Resolves when it is time for the next turn. */
  async show(turn: number, bodies: readonly Body[]): Promise<void> {
    this.turn = turn;
    this.bodies = bodies;
    this.trails.forEach((trail, seat) => {
      if (trail.push(bodies[seat]) > TRAIL_TURNS) trail.shift();
    });
    if (!this.out.isTTY) return;

    const now = performance.now();
    if (this.startedAt === undefined) this.out.write(TERMINAL.enter);
    this.startedAt ??= now;
    if (now - this.drawnAt >= FRAME_MS) {
      this.drawnAt = now;
      const lines = this.lines(`${this.speed}× real time; Ctrl-C stops`).slice(0, this.out.rows || undefined);
      this.out.write(TERMINAL.home + lines.map((line) => line + TERMINAL.clearLine).join('\n'));
    }
    const early = this.startedAt + (turn * TURN_MS) / this.speed - performance.now();
    if (early > 1) await wait(early);
  }

  close(): void {
    if (this.startedAt !== undefined) this.out.write(TERMINAL.leave);
    this.out.write(`${this.lines().join('\n')}\n\n`);
  }

  private lines(...notes: string[]): string[] {
    const [cat, rat] = this.bodies;
    const status = [`turn ${this.turn}`, `${distance(cat, rat).toFixed(0)} units apart`, ...notes];
    return [
      'Cat (C) and rat (R): twin robots, placed by their own odometry and lidar',
      ...this.picture.draw({ bodies: this.bodies, trails: this.trails }),
      status.join('; '),
    ];
  }
}

import type { PlayOptions } from '../../match/options.js';

const REDRAW_MS = 250;
const BAR_WIDTH = 30;
export const CLEAR_LINE = '\r\x1b[K';

/** Runs `play` with a count of the turns on the terminal's last line, if there is a terminal. */
export async function withProgress<T>(
  options: PlayOptions,
  play: (options: PlayOptions) => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY) return play(options);
  let drawnAt = performance.now();
  try {
    return await play({
      ...options,
      onTurn: (turn) => {
        if (performance.now() - drawnAt < REDRAW_MS) return;
        drawnAt = performance.now();
        process.stderr.write(`${CLEAR_LINE}turn ${turn}`);
      },
      onWarning: (message) => {
        clearProgress();
        options.onWarning?.(message);
      },
      onBotLog: (seat, line) => {
        clearProgress();
        options.onBotLog?.(seat, line);
      },
    });
  } finally {
    clearProgress();
  }
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

/** A bar on the terminal's last line, if there is a terminal. */
export function progressBar(what: string): (done: number, total: number) => void {
  return (done, total) => {
    if (!process.stderr.isTTY || total === 0) return;
    const filled = Math.floor((BAR_WIDTH * done) / total);
    process.stderr.write(
      `${CLEAR_LINE}${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${done} of ${total} ${what}${done === total ? '\n' : ''}`,
    );
  };
}

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, existsSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { BehaviorSubject, Subject } from 'rxjs';
import { type Clock, sleep } from '../core/clock.js';
import { HardwareError, messageOf } from '../core/errors.js';
import type { Link } from '../core/link.js';
import type { Seconds } from '../core/units.js';

const START_TIMEOUT: Seconds = 10;
/** Bytes that nobody has read for this long are gone, as they are from a UART whose port is closed. */
const STALE_AFTER: Seconds = 0.1;
const PIPE_BYTES = 65_536;

/** Makes a serial port at `path` with socat, and returns the device's end of it. */
export async function openPty(path: string, clock: Clock): Promise<Link> {
  if (process.platform === 'win32') throw new HardwareError('Windows has no ptys. Use --link mqtt.');
  const pipe = new Fifo(`${path}.fifo`, clock);
  // socat gets its own process group, so that Ctrl-C does not kill it first. It exits when its input closes, even if we
  // are killed.
  const socat = spawn('socat', ['-t0', 'STDIO', `PTY,rawer,link=${path.replace(/[^\w/.-]/g, '\\$&')}`], {
    stdio: [pipe.farEnd, 'pipe', 'ignore'],
    detached: true,
  });
  closeSync(pipe.farEnd);
  const bytes$ = new Subject<Uint8Array>();
  const up$ = new BehaviorSubject(true);
  let failure = 'it gave no reason';
  socat.stdout?.on('data', (bytes: Buffer) => bytes$.next(bytes));
  const ended = once(socat, 'close')
    .catch((error: unknown) => {
      failure = messageOf(error);
    })
    .then(() => {
      pipe.close();
      up$.next(false);
      bytes$.complete();
    });
  const close = (): Promise<void> => {
    pipe.close();
    socat.kill();
    return ended;
  };

  const deadline = clock.now() + START_TIMEOUT;
  while (up$.value && !existsSync(path) && clock.now() < deadline) await sleep(clock, 0.005);
  if (!up$.value || !existsSync(path)) {
    await close();
    throw new HardwareError(
      `socat did not make the port ${path} (${failure}). Install it ("apt install socat", "brew install socat"), or use --link mqtt.`,
    );
  }
  return {
    name: path,
    bytes$: bytes$.asObservable(),
    up$: up$.asObservable(),
    send: (frame) => pipe.write(frame),
    close,
  };
}

/**
 * A named pipe whose writer discards bytes that go unread. A plain pipe would buffer half a minute of stale reports.
 */
class Fifo {
  readonly farEnd: number;
  private file: number | undefined;
  private readonly unread = Buffer.alloc(PIPE_BYTES);
  private checkedAt: Seconds = 0;
  private writtenSince = 0;

  constructor(
    fifo: string,
    private readonly clock: Clock,
  ) {
    execFileSync('mkfifo', ['--', fifo]);
    this.file = openSync(fifo, constants.O_RDWR | constants.O_NONBLOCK);
    this.farEnd = openSync(fifo, constants.O_RDONLY);
    rmSync(fifo);
  }

  write(bytes: Uint8Array): boolean {
    const { file } = this;
    if (file === undefined) return false;
    if (this.clock.now() - this.checkedAt > STALE_AFTER) this.dropStale(file);
    this.writtenSince += bytes.length;
    return unlessBlocked(() => writeSync(file, bytes)) === bytes.length;
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
  }

  private dropStale(file: number): void {
    const waiting = unlessBlocked(() => readSync(file, this.unread));
    // If less is waiting than was written, the port is being read, so those bytes are put back.
    if (waiting > 0 && waiting < this.writtenSince) writeSync(file, this.unread, 0, waiting);
    this.checkedAt = this.clock.now();
    this.writtenSince = 0;
  }
}

function unlessBlocked(transfer: () => number): number {
  try {
    return transfer();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return 0;
    throw error;
  }
}

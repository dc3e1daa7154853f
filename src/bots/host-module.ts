import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { excerpt } from './excerpt.js';
import { type GameEnd, type HostedBot, type HostOptions, type MoveCheck, START_UP_TIME } from './hosted.js';
import { Inbox } from './inbox.js';
import type { ModuleReport } from './module-process.js';
import { BotProcess, exitGracePeriod, tsxFlags } from './process.js';

/**
 * A compact form in which a game's views are sent to a module's process, where a structured clone of a whole view would
 * be slow.
 */
export interface Packing<View> {
  /** The script that calls `serveModule` with the inverse of `pack`, relative to this folder and with no extension. */
  readonly main: string;
  pack(view: View): unknown;
}

const UNPACKED: Packing<unknown> = { main: './module-main', pack: (view) => view };

/** A JavaScript or TypeScript module, run in a process of its own so that it can be stopped. */
export class ModuleHost<View, Move> implements HostedBot<View, Move> {
  private readonly inbox: Inbox<unknown>;
  private readonly process: BotProcess;
  private loading: Promise<void> | undefined;

  constructor(
    path: string,
    private readonly checkMove: MoveCheck<Move>,
    private readonly options: HostOptions,
    private readonly packing: Packing<View> = UNPACKED,
  ) {
    this.inbox = new Inbox(options.lateLimit);
    // The script has this file's extension: .js when built, and .ts when run from source.
    const main = new URL(packing.main + extname(import.meta.url), import.meta.url);
    this.process = new BotProcess(
      process.execPath,
      [...tsxFlags(), fileURLToPath(main), path],
      { stdio: ['ignore', 'pipe', 'pipe', 'ipc'], serialization: 'advanced' },
      options.log,
    );
    const { child, output, ended } = this.process;
    child.stdout?.on('data', (chunk: Buffer) => output.push(chunk));
    child.on('message', (report: ModuleReport | null) => {
      if (report?.kind === 'answer') {
        for (const shape of Array.isArray(report.shapes) ? report.shapes : []) options.draw?.(shape);
        this.inbox.put(report.answer);
      } else if (report?.kind === 'failure') this.inbox.fail(excerpt(String(report.reason)));
    });
    ended.then((how) => this.inbox.fail(how));
  }

  ready(): Promise<void> {
    this.loading ??= this.awaitLoading();
    return this.loading;
  }

  async act(view: View): Promise<Move> {
    const { timeLimit } = this.options;
    await this.ready();
    if (!this.inbox.failed) this.process.child.send(this.packing.pack(view) as object);
    return this.checkMove(await this.inbox.next(timeLimit));
  }

  stderr(): string {
    return this.process.output.tail();
  }

  close(gameEnd?: GameEnd<View>): Promise<void> {
    if (this.process.child.connected) this.process.child.send('leave');
    return this.process.end(this.inbox.failed ? 0 : exitGracePeriod(gameEnd?.outcome));
  }

  /** The process answers once, with nothing, when the module has loaded. */
  private async awaitLoading(): Promise<void> {
    const limit = this.options.timeLimit + START_UP_TIME;
    await this.inbox.arrival(limit, () => `did not load within ${limit} s`);
    this.inbox.discard();
  }
}

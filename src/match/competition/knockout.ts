import { setMaxListeners } from 'node:events';
import type { Rig } from '../../config/rig.js';
import { GAME_TICK } from '../../core/game.js';
import { onAbort } from '../../core/on-abort.js';
import type { MazeResult } from '../../games/maze/game.js';
import type { MazeReport } from '../games/maze.js';
import { type Invitation, numbered, type ServeMazeOptions, servedSetup, serveRound } from '../ituro/serve.js';
import type { MazeServer } from '../ituro/server.js';
import type { RunResult } from '../result.js';
import { GameAdapter } from '../round/game-adapter.js';
import type { InternalOptions } from '../round/observer.js';
import { asSaved, type EntrantBot } from './entrant-bots.js';
import type { EventResults, PlayedRound } from './event-results.js';
import type { Leaderboard } from './leaderboard.js';
import { derivedSeed } from './schedule.js';

/** Which round of the event, and who plays it. */
export type ScheduledRound = Pick<PlayedRound, 'match' | 'round' | 'cat' | 'rat'>;

export interface EventOptions
  extends Omit<ServeMazeOptions, 'bots' | 'passwords' | 'rounds' | 'onOpen' | 'onResult'>,
    InternalOptions {
  readonly entrants: string;
  readonly results: string;
  /** Each as `ENTRANT=BOT`, for entrants whose bots twinrig runs itself. */
  readonly bots?: readonly string[];
  /** How many seconds an entrant has to connect before it forfeits the round. */
  readonly joinTimeout: number;
  /** The other files that the caller writes. */
  readonly outputs?: readonly (string | undefined)[];
  /** Is called once the draw is made or read from the saved results, before any round opens. */
  readonly onDrawn?: (table: Leaderboard, roundsPlayed: number) => void;
  readonly onOpen: (invitation: Invitation & ScheduledRound) => void;
  readonly onResult: (report: MazeReport & ScheduledRound, table: Leaderboard) => void;
}

/** Plays an event's bracket on a server, from the rounds that are saved to its final. */
export class Knockout {
  /** Aborted on a fault in any match, so that the others end too. */
  private readonly halt = new AbortController();
  private robots: GameAdapter | undefined;

  constructor(
    private readonly options: EventOptions,
    private readonly server: MazeServer,
    private readonly results: EventResults,
    private readonly hosted: ReadonlyMap<string, EntrantBot>,
    private readonly rig: Rig | undefined,
  ) {
    setMaxListeners(0, this.halt.signal);
    onAbort(options.signal, () => this.halt.abort());
  }

  /** Each match starts as soon as both its entrants are known, unless it must wait for the robots. */
  async run(): Promise<void> {
    const playing = new Map<number, Promise<unknown>>();
    try {
      while (!this.halt.signal.aborted) {
        const { names, bracket = [] } = this.results.table();
        for (const { id, sides, winner } of bracket.flat()) {
          const pair = sides.flatMap((side) => (typeof side === 'number' ? names[side] : []));
          const isReady = winner === undefined && pair.length === 2 && !playing.has(id);
          const robotsAreBusy = this.options.rig && playing.size > 0;
          if (!isReady || robotsAreBusy) continue;
          const played = this.playMatch(id, pair).then(() => playing.delete(id));
          playing.set(id, played);
        }
        if (playing.size === 0) return;
        await Promise.race(playing.values());
      }
    } finally {
      this.halt.abort();
      await Promise.allSettled(playing.values());
      await this.robots?.session.disconnect();
    }
  }

  /** The seed of a match's maze. It is shown to the players, so it is never the event's secret seed. */
  private mazeSeed(match: number): number {
    const { seed, secret } = this.results.plan;
    if (!this.rig) return derivedSeed(seed, `match ${match}`);
    // Robots play every match in one maze. Real robots stand in a maze that was built from `twinrig arena`'s default
    // seed, 1.
    if (!secret) return seed;
    return this.rig.robots.every(({ twin }) => twin) ? derivedSeed(seed, 'maze') : 1;
  }

  private async playMatch(match: number, pair: readonly string[]): Promise<void> {
    for (const round of [1, 2] as const) {
      if (this.halt.signal.aborted || this.results.roundsOf(match).some((played) => played.round === round))
        continue;
      await this.playRound({ match, round, cat: pair[round - 1], rat: pair[2 - round] });
    }
  }

  private async playRound(scheduled: ScheduledRound): Promise<void> {
    const { options, results, hosted } = this;
    const { match, round } = scheduled;
    const seed = this.mazeSeed(match);
    const [cat, rat] = [hosted.get(scheduled.cat), hosted.get(scheduled.rat)];
    const bots = { cat: cat?.source, rat: rat?.source };
    const files = numbered(options, `${match}.${round}`);
    const setup = servedSetup({
      ...options,
      ...files,
      seed,
      bots,
      // For the console and the recording, which would otherwise call both "client".
      recordedBots: [scheduled.cat, scheduled.rat],
      signal: this.halt.signal,
    });
    const onDecided = ({ winner, ending, turns, gap, wallSeconds }: RunResult<MazeResult>): void => {
      const outcome = { winner, ending, turns, gap, seconds: options.rig ? turns * GAME_TICK : wallSeconds };
      if (ending === 'interrupted') return;
      const saved = { cat: asSaved(cat), rat: asSaved(rat) };
      results.add({ ...scheduled, seed, ...outcome, bots: saved } as PlayedRound);
    };
    const onOpen = (invitation: Invitation): void => options.onOpen({ ...invitation, ...scheduled });
    this.robots ??= await GameAdapter.open(setup, true);
    const served = { match, joinTimeout: options.joinTimeout, onDecided, onOpen };
    const report = await serveRound(this.server, setup, served, this.robots);
    if (report.ending !== 'interrupted') options.onResult({ ...report, ...scheduled }, results.table());
  }
}

import type { Cancel, Clock } from '../../core/clock.js';
import type { Seconds } from '../../core/units.js';

interface TurnRules {
  /** How many moves each player gets. */
  readonly turns: number;
  readonly moveTimeout: Seconds;
}

interface Seat<Move> {
  held?: Move;
  /** Moves taken so far, and whether the last is still being made. */
  taken: number;
  busy: boolean;
  heardAt: Seconds;
  /** When its move clock started. It is undefined while that clock is stopped. */
  since?: Seconds;
}

/** Keeps two players' turn order, the moves that they sent early, and their move clocks. */
export class TurnOrder<Move> {
  private readonly seats: readonly Seat<Move>[] = [0, 1].map(() => ({
    taken: 0,
    busy: false,
    heardAt: -Infinity,
    held: undefined,
    since: undefined,
  }));
  /** The seat whose turn it is. Either may move first, so it is undefined until one has. */
  private toMove: number | undefined;
  private running = false;
  /** One timer serves both clocks and is not reset for each move, since setting one costs about as much as a scan. */
  private cancelTimer: Cancel | undefined;

  /** `onTimeout` is given the seats that are to blame: one, or both. */
  constructor(
    private readonly rules: TurnRules,
    private readonly clock: Clock,
    private readonly onTimeout: (seats: readonly number[]) => void,
  ) {}

  /** While not running, moves are held and no clock runs. */
  setRunning(running: boolean): void {
    this.running = running;
    this.setClocks();
  }

  /** Notes a message from `seat`, whatever it was. */
  hear(seat: number): void {
    this.seats[seat].heardAt = this.clock.now();
  }

  /** Holds a move, in place of any held before, and says whether it is due at once. */
  offer(seat: number, move: Move): boolean {
    this.hear(seat);
    this.seats[seat].held = move;
    this.toMove ??= seat;
    return this.isDue(seat);
  }

  /** The move to make now, if there is one. Taking it passes the turn, and its seat is busy until `finish`. */
  take(): { seat: number; move: Move } | undefined {
    const seat = this.toMove;
    const move = seat !== undefined && this.isDue(seat) ? this.seats[seat].held : undefined;
    if (seat === undefined || move === undefined) return undefined;
    const player = this.seats[seat];
    player.held = undefined;
    player.busy = true;
    player.taken++;
    this.toMove = 1 - seat;
    this.setClocks();
    return { seat, move };
  }

  finish(seat: number): void {
    this.seats[seat].busy = false;
    this.setClocks();
  }

  movesFinished(seat: number): number {
    const { taken, busy } = this.seats[seat];
    return busy ? taken - 1 : taken;
  }

  private isDue(seat: number): boolean {
    const { busy, taken } = this.seats[seat];
    return this.running && (this.toMove ?? seat) === seat && !busy && taken < this.rules.turns;
  }

  private setClocks(): void {
    this.seats.forEach((player, seat) => {
      const isAwaited = this.isDue(seat) && player.held === undefined;
      player.since = isAwaited ? (player.since ?? this.clock.now()) : undefined;
    });
    if (this.running) this.cancelTimer ??= this.setTimer();
    else {
      this.cancelTimer?.();
      this.cancelTimer = undefined;
    }
  }

  /** Sets the timer for the clock that has run longest, if any is running. */
  private setTimer(): Cancel | undefined {
    const [first, second] = this.seats.map(({ since = Infinity }) => since);
    const [seat, since] = first <= second ? [0, first] : [1, second];
    if (since === Infinity) return undefined;
    return this.clock.at(since + this.rules.moveTimeout, () => {
      if (this.seats[seat].since === since) this.timeOut(seat, since);
      else this.cancelTimer = this.setTimer();
    });
  }

  private timeOut(seat: number, since: Seconds): void {
    const { held, busy, heardAt } = this.seats[1 - seat];
    const neitherHasMoved = this.toMove === undefined;
    const opponentIsSilent = held === undefined && !busy && heardAt <= since;
    this.onTimeout(neitherHasMoved || opponentIsSilent ? [0, 1] : [seat]);
  }
}

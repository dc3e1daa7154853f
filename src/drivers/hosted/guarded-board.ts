import { Subject } from 'rxjs';
import { inability } from '../../config/firmwares.js';
import type { RobotModel } from '../../config/model.js';
import type { Clock } from '../../core/clock.js';
import { TURN } from '../../core/geometry.js';
import { SIDES, type Wheels } from '../../core/kinematics.js';
import type { Link } from '../../core/link.js';
import type { RangeSample } from '../../core/robot.js';
import type { Seconds, Volts } from '../../core/units.js';
import type { CountReport, Driver, Outage, PlainBoard } from '../../plugins/driver.js';
import { Guard } from '../guard.js';
import { LinkPort } from '../port.js';

const STOPPED: Wheels = { left: 0, right: 0 };

/**
 * Wraps a driver's board so that it is safe to call. Any exception or invalid report becomes a fault, after which the
 * board is only ever told to stop.
 */
export class GuardedBoard implements PlainBoard {
  readonly counts$ = new Subject<CountReport>();
  readonly ranges$ = new Subject<RangeSample>();
  /** Whether the board runs its own speed loop, so that `drive` takes counts a second in place of duty. */
  readonly speedLoop: boolean;
  private readonly guard: Guard;
  private readonly port: LinkPort;
  private board: PlainBoard | undefined;
  private countedAt: Seconds = Number.NEGATIVE_INFINITY;

  static async connect<Own>(
    driver: Driver<Own>,
    options: Own,
    link: Link,
    model: RobotModel,
    clock: Clock,
  ): Promise<GuardedBoard> {
    const guarded = new GuardedBoard(driver.name, link, model, clock);
    const { port, guard } = guarded;
    guarded.board = await guard.start(async () => {
      const board = await driver.connect({
        port,
        options,
        clock: { now: () => clock.now(), at: (time, task) => clock.at(time, () => guard.run(task)) },
        fail: guard.fail,
        topCountRate: topCountRate(model),
        linkDelay: model.linkDelay,
        reportCounts: (report) => guard.run(() => guarded.onCounts(report)),
        reportRange: (reading) => guard.run(() => guarded.onRange(reading)),
      });
      if (typeof board?.drive === 'function' && typeof board.tend === 'function') return board;
      throw 'its "connect" must return a board with "drive" and "tend", as lineBoard does';
    });
    return guarded;
  }

  private constructor(
    name: string,
    link: Link,
    private readonly model: RobotModel,
    private readonly clock: Clock,
  ) {
    this.guard = new Guard(`the driver "${name}"`);
    this.port = new LinkPort(link, clock, this.guard);
    this.speedLoop = inability(model.board, 'duty') !== undefined;
  }

  get outage(): Outage | undefined {
    const outage = this.guard.run(() => this.board?.outage);
    const problem = this.guard.problem$.value;
    if (problem !== undefined) return { phase: 'faulted', problem };
    if (!outage) return undefined;
    return { phase: outage.phase === 'offline' ? 'offline' : 'faulted', problem: outage.problem };
  }

  get battery(): Volts | undefined {
    const battery = this.guard.run(() => this.board?.battery);
    return Number.isFinite(battery) ? battery : undefined;
  }

  get stopPressed(): boolean {
    return Boolean(this.guard.run(() => this.board?.stopPressed));
  }

  tend(): void {
    this.guard.run(() => this.board?.tend());
  }

  drive(wheels: Wheels): void {
    this.guard.run(() => this.board?.drive(this.guard.problem$.value === undefined ? wheels : STOPPED));
  }

  close(): void {
    this.guard.run(() => this.board?.close?.());
    this.port.close();
  }

  private onCounts({ time, counts: { left, right } }: CountReport): void {
    if (![time, left, right].every(Number.isFinite))
      this.guard.fail(
        `it reported the counts ${left} and ${right} at the time ${time}, and all must be numbers`,
      );
    else {
      // A timestamp in the future would hide a later loss of reports.
      this.countedAt = Math.max(this.countedAt, Math.min(time, this.clock.now()));
      this.counts$.next({ time: this.countedAt, counts: { left, right } });
    }
  }

  private onRange({ time, sensor, range }: Omit<RangeSample, 'kind'>): void {
    if (![time, range].every(Number.isFinite))
      this.guard.fail(`it reported the range ${range} at the time ${time}, and both must be numbers`);
    else if (this.model.rangeSensors?.[sensor])
      this.ranges$.next({ kind: 'range', time: Math.min(time, this.clock.now()), sensor, range });
  }
}

function topCountRate({ motors, ticksPerTurn }: RobotModel): number | undefined {
  const spins = SIDES.flatMap((side) => motors[side].forward.map(({ speed }) => speed));
  return ticksPerTurn && (Math.max(...spins) * ticksPerTurn) / TURN;
}

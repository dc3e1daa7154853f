import { BehaviorSubject, type Observable, Subject, Subscription } from 'rxjs';
import { chipOf } from '../../config/board-pins.js';
import type { RobotModel } from '../../config/model.js';
import { type Clock, every } from '../../core/clock.js';
import { clamp } from '../../core/geometry.js';
import type { Wheels } from '../../core/kinematics.js';
import type { Link } from '../../core/link.js';
import type { Random } from '../../core/random.js';
import type { Robot, RobotStatus, Sample } from '../../core/robot.js';
import type { Duty, MetresPerSecond, Seconds } from '../../core/units.js';
import { decode, encode, type MessageOf } from '../../protocol/codec.js';
import { Deframer } from '../../protocol/framing.js';
import { BOARDS, FULL_DUTY, STATES } from '../../protocol/messages.js';
import { configurationOf, FASTEST_SPEED, SPEED_SCALE } from './configuration.js';
import { Problems } from './problems.js';
import { Reports, type Telemetry } from './reports.js';
import { Session } from './session.js';
import { Stops } from './stops.js';

const TEND_EVERY: Seconds = 0.05;
const HELLO_EVERY: Seconds = 0.2;
/** How long bytes or frames count as evidence of what is on the line. */
const HEARD_FOR: Seconds = 1;
const NEVER = Number.NEGATIVE_INFINITY;

/** Drives a board that runs our firmware. It connects, configures and reconnects by itself. */
export function connectTwinrig(link: Link, model: RobotModel, clock: Clock, random: Random): Robot {
  return new TwinrigRobot(link, model, clock, 1 + random.below(0xffffffff));
}

class TwinrigRobot implements Robot {
  private readonly samples = new Subject<Sample>();
  private readonly status = new BehaviorSubject<RobotStatus>({ phase: 'offline' });
  readonly samples$: Observable<Sample> = this.samples.asObservable();
  readonly status$: Observable<RobotStatus> = this.status.asObservable();

  private readonly subscription = new Subscription();
  private readonly deframer = new Deframer();
  private readonly stops = new Stops();
  private readonly reports: Reports;
  private readonly session: Session;
  private readonly problems: Problems;
  private linkUp = false;
  private identity:
    | { readonly bootId: number; readonly id: string; readonly kind: string; readonly revision: number }
    | undefined;
  private otherVersion: number | undefined;
  private readonly lastAt = { byte: NEVER, frame: NEVER, hello: NEVER, reboot: NEVER };

  constructor(
    private readonly link: Link,
    private readonly model: RobotModel,
    private readonly clock: Clock,
    sessionId: number,
  ) {
    this.reports = new Reports(model);
    this.session = new Session(sessionId, link, clock, this.reports);
    this.problems = new Problems(model, link.name);
    this.subscription.add(link.bytes$.subscribe((bytes) => this.receive(bytes)));
    this.subscription.add(link.up$.subscribe((up) => this.onLink(up)));
    this.subscription.add(every(clock, TEND_EVERY).subscribe(() => this.tend()));
  }

  arm(): void {
    const report = this.reports.latest;
    if (report && this.refresh() === 'disarmed' && !this.stops.stopping) {
      this.session.send({ kind: 'arm', epoch: report.epoch });
    }
  }

  drive({ left, right }: Wheels<MetresPerSecond>, ttl: Seconds): void {
    // Both wheels are slowed alike, so that the robot keeps to its curve.
    const limit = Math.min(this.model.limits.speed, FASTEST_SPEED / SPEED_SCALE);
    const scale = SPEED_SCALE * Math.min(1, limit / Math.max(Math.abs(left), Math.abs(right)));
    this.move('drive', left * scale, right * scale, ttl);
  }

  driveRaw({ left, right }: Wheels<Duty>, ttl: Seconds): void {
    if (!Number.isFinite(left) || !Number.isFinite(right)) this.stop();
    else this.move('driveRaw', clamp(left, -1, 1) * FULL_DUTY, clamp(right, -1, 1) * FULL_DUTY, ttl);
  }

  stop(): void {
    this.stops.stop();
    this.link.send(encode({ kind: 'stop' }));
    this.refresh();
  }

  emergencyStop(): void {
    this.stops.emergencyStop();
    this.link.send(encode({ kind: 'emergencyStop' }));
    this.refresh();
  }

  clearEmergencyStop(): void {
    const phase = this.refresh();
    if (phase !== 'emergency' && phase !== 'faulted') return;
    this.stops.clear();
    this.repeatStops();
  }

  close(): void {
    if (this.subscription.closed) return;
    this.subscription.unsubscribe();
    this.linkUp = false;
    this.stops.stop();
    this.repeatStops();
    this.samples.complete();
    this.status.complete();
  }

  private move(kind: 'drive' | 'driveRaw', left: number, right: number, ttl: Seconds): void {
    if (!Number.isFinite(left) || !Number.isFinite(right) || !(ttl > 0)) this.stop();
    else if (this.refresh() === 'armed') {
      this.session.move({ kind, left: Math.round(left), right: Math.round(right) }, ttl);
    }
  }

  private onLink(up: boolean): void {
    this.linkUp = up;
    // What comes back on this link may be another board.
    this.identity = undefined;
    this.lastAt.hello = NEVER;
    this.session.restart();
    this.tend();
  }

  private receive(bytes: Uint8Array): void {
    const now = this.clock.now();
    this.lastAt.byte = now;
    for (const packet of this.deframer.push(bytes)) {
      this.lastAt.frame = now;
      const message = decode(packet);
      this.otherVersion = message?.kind === 'otherVersion' ? message.version : undefined;
      if (message?.kind === 'telemetry') this.onTelemetry(message, now);
      else if (message?.kind === 'ack') this.session.acknowledge(message);
      else if (message?.kind === 'identity') this.onIdentity(message);
      else if (message?.kind === 'scan' || message?.kind === 'range') this.onReading(message);
    }
    if (!this.session.ready && this.isReachable()) this.session.tend();
    this.refresh();
  }

  private onIdentity({ bootId, id, board, revision = 0 }: MessageOf<'identity'>): void {
    const kind = BOARDS[board] ?? `board ${board}`;
    if (kind !== this.identity?.kind || revision !== this.identity.revision)
      this.session.configure(configurationOf(this.model, kind, revision));
    this.identity = { bootId, id: Buffer.from(id).toString(), kind, revision };
  }

  private onReading(reading: MessageOf<'scan' | 'range'>): void {
    const report = this.reports.latest;
    if (report === undefined || !this.isOurs()) return;
    if (reading.kind === 'scan') this.samples.next(this.reports.scanSample(report, reading));
    else if (this.model.rangeSensors?.[reading.sensor]) {
      this.samples.next(this.reports.rangeSample(report, reading));
    }
  }

  private onTelemetry(report: Telemetry, now: Seconds): void {
    if (report.bootId !== (this.reports.latest ?? report).bootId) this.lastAt.reboot = now;
    const order = this.reports.take(report, now);
    if (order === 'repeat') return;
    if (order === 'newBoot') this.session.restart();
    this.session.check(report);
    this.stops.observe(report, order === 'newBoot');
    if (this.isOurs()) this.samples.next(this.reports.wheelSample(report, this.session.extraDelay));
  }

  private tend(): void {
    const now = this.clock.now();
    this.repeatStops();
    if (this.isReachable()) this.session.tend();
    else if (this.linkUp && now - this.lastAt.hello >= HELLO_EVERY) {
      this.lastAt.hello = now;
      this.link.send(encode({ kind: 'hello' }));
    }
    // Opening again disarms, so a robot that was lost comes back at rest.
    if (!this.reports.isFresh(now)) this.session.restart();
    this.refresh();
  }

  private repeatStops(): void {
    const due = this.stops.due();
    if (due?.kind === 'clear') {
      if (this.session.ready) this.session.send(due);
    } else if (due) this.link.send(encode(due));
  }

  /** The id that this boot of the board gave, which is empty if it has none stored. */
  private boardId(): string | undefined {
    return this.identity?.bootId === this.reports.latest?.bootId ? this.identity?.id : undefined;
  }

  private isOurs(): boolean {
    const id = this.boardId();
    return id === this.model.id || id === '';
  }

  /** Pins meant for one kind of board must never reach another. */
  private takesOurPins(): boolean {
    const { board } = this.model;
    return (
      this.identity?.kind === 'fixed' || (board !== undefined && this.identity?.kind === chipOf(board.type))
    );
  }

  private isReachable(): boolean {
    return this.linkUp && this.reports.isFresh(this.clock.now()) && this.isOurs() && this.takesOurPins();
  }

  private refresh(): RobotStatus['phase'] {
    const status = this.judge();
    const last = this.status.value;
    if (status.phase !== last.phase || status.problem !== last.problem) this.status.next(status);
    // A listener may have stopped the robot just now.
    return this.status.value.phase;
  }

  private judge(): RobotStatus {
    const { problems, session } = this;
    const report = this.reports.latest;
    const id = this.boardId();
    if (this.stops.latched) return { phase: 'emergency', problem: problems.emergency() };
    if (!this.linkUp) return { phase: 'offline', problem: problems.linkDown(this.link.problem) };
    if (!report || !this.reports.isFresh(this.clock.now())) return this.judgeLine();
    if (id !== undefined && !this.isOurs()) return { phase: 'faulted', problem: problems.otherRobot(id) };
    if (this.identity && id !== undefined && !this.takesOurPins()) {
      return { phase: 'faulted', problem: problems.otherBoard(this.identity.kind) };
    }
    if (session.refused) {
      const { kind, reason } = session.refused;
      const lasting = reason === 'malformed' || reason === 'unsupported';
      return { phase: lasting ? 'faulted' : 'offline', problem: problems.refused(kind, reason) };
    }
    const state = session.ready ? STATES[report.state] : 'unconfigured';
    if (state === 'unconfigured') {
      const rebooted = this.clock.now() - this.lastAt.reboot < HEARD_FOR;
      return rebooted ? { phase: 'offline', problem: problems.rebooted() } : passing(problems.configuring());
    }
    if (state === 'disarmed') return { phase: 'disarmed' };
    if (state === 'armed') return { phase: this.stops.stopping ? 'disarmed' : 'armed' };
    return { phase: 'faulted', problem: problems.fault(report.fault) };
  }

  /** With no fresh telemetry, what else is heard tells the causes apart. */
  private judgeLine(): RobotStatus {
    const { problems, lastAt, otherVersion } = this;
    const since = this.clock.now() - HEARD_FOR;
    if (lastAt.frame > since && otherVersion !== undefined) {
      return { phase: 'faulted', problem: problems.otherVersion(otherVersion) };
    }
    if (lastAt.frame > this.clock.now() - HELLO_EVERY) return passing(problems.staleTelemetry());
    const noisy = lastAt.byte > since && lastAt.byte > lastAt.frame;
    return passing(noisy ? problems.noise() : problems.silence());
  }
}

function passing(problem: string): RobotStatus {
  return { phase: 'offline', problem, mayPass: true };
}

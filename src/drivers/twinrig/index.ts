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
import { inEmergencyStop, publishStatus } from '../status.js';
import { configurationOf, MAX_WIRE_SPEED, SPEED_SCALE } from './configuration.js';
import { ProblemMessages } from './problems.js';
import { BoardSession } from './session.js';
import { PendingStops } from './stops.js';
import { type Telemetry, TelemetryTracker } from './telemetry.js';

const UPDATE_PERIOD: Seconds = 0.05;
const HELLO_PERIOD: Seconds = 0.2;
/** Bytes, frames or a reboot within this time are used to diagnose why there is no telemetry. */
const RECENT: Seconds = 1;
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
  private readonly stops = new PendingStops();
  private readonly telemetry: TelemetryTracker;
  private readonly session: BoardSession;
  private readonly problems: ProblemMessages;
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
    this.telemetry = new TelemetryTracker(model);
    this.session = new BoardSession(sessionId, link, clock, this.telemetry);
    this.problems = new ProblemMessages(model, link.name);
    this.subscription.add(link.bytes$.subscribe((bytes) => this.receive(bytes)));
    this.subscription.add(link.up$.subscribe((up) => this.onLink(up)));
    this.subscription.add(every(clock, UPDATE_PERIOD).subscribe(() => this.update()));
  }

  arm(): void {
    const report = this.telemetry.latest;
    if (report && this.updateStatus() === 'disarmed' && !this.stops.stopping) {
      this.session.send({ kind: 'arm', epoch: report.epoch });
    }
  }

  drive({ left, right }: Wheels<MetresPerSecond>, ttl: Seconds): void {
    // Both wheels are slowed alike, so that the robot keeps to its curve.
    const limit = Math.min(this.model.limits.speed, MAX_WIRE_SPEED / SPEED_SCALE);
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
    this.updateStatus();
  }

  emergencyStop(): void {
    this.stops.emergencyStop();
    this.link.send(encode({ kind: 'emergencyStop' }));
    this.updateStatus();
  }

  clearEmergencyStop(): void {
    const phase = this.updateStatus();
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
    else if (this.updateStatus() === 'armed') {
      this.session.move({ kind, left: Math.round(left), right: Math.round(right) }, ttl);
    }
  }

  private onLink(up: boolean): void {
    this.linkUp = up;
    // What comes back on this link may be another board.
    this.identity = undefined;
    this.lastAt.hello = NEVER;
    this.session.restart();
    this.update();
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
    if (!this.session.ready && this.isReachable()) this.session.sendDue();
    this.updateStatus();
  }

  private onIdentity({ bootId, id, board, revision = 0 }: MessageOf<'identity'>): void {
    const kind = BOARDS[board] ?? `board ${board}`;
    if (kind !== this.identity?.kind || revision !== this.identity.revision)
      this.session.configure(configurationOf(this.model, kind, revision));
    this.identity = { bootId, id: Buffer.from(id).toString(), kind, revision };
  }

  private onReading(reading: MessageOf<'scan' | 'range'>): void {
    const report = this.telemetry.latest;
    if (report === undefined || !this.isExpectedRobot()) return;
    if (reading.kind === 'scan') this.samples.next(this.telemetry.scanSample(report, reading));
    else if (this.model.rangeSensors?.[reading.sensor]) {
      this.samples.next(this.telemetry.rangeSample(report, reading));
    }
  }

  private onTelemetry(report: Telemetry, now: Seconds): void {
    if (report.bootId !== (this.telemetry.latest ?? report).bootId) this.lastAt.reboot = now;
    const order = this.telemetry.update(report, now);
    if (order === 'repeat') return;
    if (order === 'newBoot') this.session.restart();
    this.session.check(report);
    this.stops.observe(report, order === 'newBoot');
    if (this.isExpectedRobot())
      this.samples.next(this.telemetry.wheelSample(report, this.session.extraDelay));
  }

  private update(): void {
    const now = this.clock.now();
    this.repeatStops();
    if (this.isReachable()) this.session.sendDue();
    else if (this.linkUp && now - this.lastAt.hello >= HELLO_PERIOD) {
      this.lastAt.hello = now;
      this.link.send(encode({ kind: 'hello' }));
    }
    // Reopening the session disarms the board, so a robot that was lost comes back at rest.
    if (!this.telemetry.isFresh(now)) this.session.restart();
    this.updateStatus();
  }

  private repeatStops(): void {
    const due = this.stops.due();
    if (due?.kind === 'clear') {
      if (this.session.ready) this.session.send(due);
    } else if (due) this.link.send(encode(due));
  }

  /** The id that this boot of the board gave, which is empty if it has none stored. */
  private boardId(): string | undefined {
    return this.identity?.bootId === this.telemetry.latest?.bootId ? this.identity?.id : undefined;
  }

  private isExpectedRobot(): boolean {
    const id = this.boardId();
    return id === this.model.id || id === '';
  }

  /** Pins meant for one kind of board must never reach another. */
  private isExpectedBoardType(): boolean {
    const { board } = this.model;
    return (
      this.identity?.kind === 'fixed' || (board !== undefined && this.identity?.kind === chipOf(board.type))
    );
  }

  private isReachable(): boolean {
    return (
      this.linkUp &&
      this.telemetry.isFresh(this.clock.now()) &&
      this.isExpectedRobot() &&
      this.isExpectedBoardType()
    );
  }

  private updateStatus(): RobotStatus['phase'] {
    return publishStatus(this.status, this.currentStatus());
  }

  private currentStatus(): RobotStatus {
    const { problems, session } = this;
    const report = this.telemetry.latest;
    const id = this.boardId();
    if (this.stops.latched) return { phase: 'emergency', problem: inEmergencyStop(this.model) };
    if (!this.linkUp) return { phase: 'offline', problem: problems.linkDown(this.link.problem) };
    if (!report || !this.telemetry.isFresh(this.clock.now())) return this.statusWithoutTelemetry();
    if (id !== undefined && !this.isExpectedRobot())
      return { phase: 'faulted', problem: problems.otherRobot(id) };
    if (this.identity && id !== undefined && !this.isExpectedBoardType()) {
      return { phase: 'faulted', problem: problems.otherBoard(this.identity.kind) };
    }
    if (session.refused) {
      const { kind, reason } = session.refused;
      const lasting = reason === 'malformed' || reason === 'unsupported';
      return { phase: lasting ? 'faulted' : 'offline', problem: problems.refused(kind, reason) };
    }
    const state = session.ready ? STATES[report.state] : 'unconfigured';
    if (state === 'unconfigured') {
      const rebooted = this.clock.now() - this.lastAt.reboot < RECENT;
      return rebooted
        ? { phase: 'offline', problem: problems.rebooted() }
        : transient(problems.configuring());
    }
    if (state === 'disarmed') return { phase: 'disarmed' };
    if (state === 'armed') return { phase: this.stops.stopping ? 'disarmed' : 'armed' };
    return { phase: 'faulted', problem: problems.fault(report.fault) };
  }

  /** Diagnoses a lack of fresh telemetry from what else has been received. */
  private statusWithoutTelemetry(): RobotStatus {
    const { problems, lastAt, otherVersion } = this;
    const since = this.clock.now() - RECENT;
    if (lastAt.frame > since && otherVersion !== undefined) {
      return { phase: 'faulted', problem: problems.otherVersion(otherVersion) };
    }
    if (lastAt.frame > this.clock.now() - HELLO_PERIOD) return transient(problems.staleTelemetry());
    const noisy = lastAt.byte > since && lastAt.byte > lastAt.frame;
    return transient(noisy ? problems.noise() : problems.silence());
  }
}

/** An offline status that a booting or reconnecting board also shows for a moment. */
function transient(problem: string): RobotStatus {
  return { phase: 'offline', problem, mayPass: true };
}

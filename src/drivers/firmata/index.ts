import { EventEmitter } from 'node:events';
import type { BoardSpec, MotorDriver } from '../../config/board-schema.js';
import { InputError } from '../../core/errors.js';
import { SIDES, type Wheels } from '../../core/kinematics.js';
import type { Duty, Seconds, Volts } from '../../core/units.js';
import type { Driver, DriverContext, Outage, PlainBoard } from '../../plugins/driver.js';
import { Firmata, type Io, type Transport } from './libraries.js';
import type { SetDuty } from './motor.js';
import { attachParts, pinProblem } from './parts.js';

/** SYSTEM_RESET makes every pin a low output, which stops the motors whatever state the board was left in. */
const RESET = 0xff;
const REPORT_VERSION = 0xf9;
/** A reset, a version request, and the sysex message that asks for the firmware's name. */
const HELLO = [RESET, REPORT_VERSION, 0xf0, 0x79, 0xf7];

/** Firmata has no checksum, so the motor commands are also repeated at each heartbeat. */
const HEARTBEAT_PERIOD: Seconds = 0.05;
/** The timeout is counted in heartbeats, so that a pause of the host is not blamed on the board. */
const MAX_UNANSWERED = 4;
/** Hellos queue in the board's 63-byte buffer while it blinks its version at boot, so they are spaced out. */
const HEARTBEATS_PER_HELLO = 10;

/** Drives a board that runs StandardFirmata. It connects and reconnects by itself. */
export const firmata: Driver<BoardSpec> = {
  kind: 'driver',
  name: 'firmata',
  watchdog: false,
  connect(context) {
    const { motorDriver } = context.options;
    if (!motorDriver) throw new InputError("Firmata needs the motors' pins.");
    return new FirmataBoard(context, context.options, motorDriver);
  },
};

/** firmata-io does its handshake only once, so each connection attempt has its own transport and `Io`. */
interface Attempt {
  readonly transport: Transport;
  motors?: Wheels<SetDuty>;
}

class FirmataBoard implements PlainBoard {
  battery: Volts | undefined;
  stopPressed: boolean | undefined;

  private attempt: Attempt;
  private pinProblem: string | undefined;
  /**
   * Bytes are queued and sent together. They are never sent from inside firmata-io's parser, which an immediate reply
   * would crash.
   */
  private outgoing: number[] = [];
  private heartbeatAt: Seconds = Number.NEGATIVE_INFINITY;
  private unanswered = 0;
  private mustResend = false;

  constructor(
    private readonly context: DriverContext<BoardSpec>,
    private readonly spec: BoardSpec,
    private readonly driver: MotorDriver,
  ) {
    this.attempt = this.reconnect();
    context.port.onBytes((bytes) => this.receive(bytes));
    context.port.onReset(() => this.reconnect());
  }

  get outage(): Outage | undefined {
    if (this.pinProblem) return { phase: 'faulted', problem: this.pinProblem };
    // Until the stop switch has reported, it might be pressed.
    const ready = this.attempt.motors && (!this.spec.emergencyStop || this.stopPressed !== undefined);
    return ready
      ? undefined
      : { phase: 'offline', problem: this.context.port.whyNoAnswer('StandardFirmata', 57_600) };
  }

  tend(): void {
    const now = this.context.clock.now();
    if (now - this.heartbeatAt < HEARTBEAT_PERIOD - 1e-6) return;
    this.heartbeatAt = now;
    const { motors } = this.attempt;
    if (++this.unanswered > (motors ? MAX_UNANSWERED : HEARTBEATS_PER_HELLO)) this.reconnect();
    else if (motors) {
      this.outgoing.push(REPORT_VERSION);
      this.mustResend = true;
    }
  }

  drive(duty: Wheels<Duty>): void {
    for (const side of SIDES) this.attempt.motors?.[side](duty[side], this.mustResend);
    const bytes = Uint8Array.from(this.outgoing.splice(0));
    this.mustResend = bytes.length > 0 && !this.context.port.send(bytes);
  }

  close(): void {
    this.context.port.send(Uint8Array.of(RESET, RESET));
  }

  private receive(bytes: Uint8Array): void {
    try {
      this.attempt.transport.emit('data', bytes);
    } catch {
      // Noise that looks like an answer makes firmata-io index past its tables.
      this.reconnect();
    }
  }

  private reconnect(): Attempt {
    const isCurrent = (): boolean => this.attempt === attempt;
    const write = (bytes: Uint8Array, done: () => void): void => {
      if (isCurrent()) this.outgoing.push(...bytes);
      done();
    };
    const attempt: Attempt = { transport: Object.assign(new EventEmitter(), { write }) };
    const io = new Firmata(attempt.transport);
    // Cancel firmata-io's own retry, which runs on the wall clock.
    clearTimeout(io.reportVersionTimeoutId);
    for (const answer of ['reportversion', 'capability-query']) {
      io.on(answer, () => {
        this.unanswered = 0;
      });
    }
    io.once('ready', () => isCurrent() && !attempt.motors && this.attach(attempt, io));
    this.attempt = attempt;
    this.outgoing = [...HELLO];
    this.unanswered = 0;
    this.battery = this.stopPressed = undefined;
    return attempt;
  }

  private attach(attempt: Attempt, io: Io): void {
    this.pinProblem = pinProblem(io, this.spec, this.driver);
    if (this.pinProblem) return;
    const { clock, linkDelay, reportRange } = this.context;
    attempt.motors = attachParts(io, this.spec, this.driver, {
      battery: (voltage) => {
        this.battery = voltage;
      },
      stopSwitch: (pressed) => {
        this.stopPressed = pressed;
      },
      range: (sensor, range) => reportRange({ time: clock.now() - linkDelay, sensor, range }),
    });
    // A board sends its firmware's name unprompted only after a reboot, which has cleared its pin modes.
    io.once('queryfirmware', () => this.reconnect());
  }
}

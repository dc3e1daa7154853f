import { PINS, type Pin, pinNumber } from '../../config/board-pins.js';
import type { BoardSpec } from '../../config/board-schema.js';
import { motorPins, wakePin } from '../../config/motor-pins.js';
import { bySide, type Side, type Wheels } from '../../core/kinematics.js';
import type { Duty, Seconds, Volts } from '../../core/units.js';
import type { Board, BoardInputs } from '../board.js';

const [START_SYSEX, END_SYSEX, SET_MODE, VERSION, RESET] = [0xf0, 0xf7, 0xf4, 0xf9, 0xff];
const [DIGITAL_PORT, REPORT_ANALOGUE, REPORT_PORT, ANALOGUE] = [0x90, 0xc0, 0xd0, 0xe0];
const [ASK_MAPPING, ASK_CAPABILITIES, EXTENDED_ANALOGUE, ASK_NAME] = [0x69, 0x6b, 0x6f, 0x79];
const [OUTPUT, ANALOGUE_INPUT, PWM, PULLUP] = [1, 2, 3, 11];
const NONE = 0x7f;
const SAMPLE_MS = 19;
const MAX_MESSAGE_BYTES = 5;

/** As much of the Firmata protocol as twinrig uses, for a twin with no image to emulate. It has no watchdog. */
export class FirmataStandIn implements Board {
  private readonly modes = new Map<number, number>();
  /** Each output pin's level or PWM duty, from 0 to 1. */
  private readonly levels = new Map<number, number>();
  private readonly reported = new Set<number>();
  private message: number[] = [];
  private readonly output: number[] = [];
  private sinceSampleMs = 0;

  constructor(private readonly spec: BoardSpec) {
    this.execute([VERSION]);
    this.reply(ASK_NAME);
  }

  get duty(): Wheels<Duty> {
    return bySide((side) => this.dutyOf(side));
  }

  receive(bytes: Uint8Array): void {
    for (const byte of bytes) {
      if (byte > NONE && byte !== END_SYSEX) this.message = [];
      if (this.message.length < MAX_MESSAGE_BYTES) this.message.push(byte);
      if (this.execute(this.message)) this.message = [];
    }
  }

  run(duration: Seconds, inputs: BoardInputs): Uint8Array | undefined {
    this.sinceSampleMs += Math.round(duration * 1000);
    if (this.sinceSampleMs >= SAMPLE_MS) {
      this.sinceSampleMs %= SAMPLE_MS;
      for (const channel of this.reported) {
        const value = Math.min(1023, Math.floor((1024 * this.voltageOn(`A${channel}`, inputs)) / 5));
        this.output.push(ANALOGUE | channel, value & NONE, value >> 7);
      }
    }
    return this.output.length > 0 ? Uint8Array.from(this.output.splice(0)) : undefined;
  }

  /** Executes the message if it is complete, and returns whether it was. */
  private execute([status, first, second, low, high]: readonly number[]): boolean {
    const [kind, channel] = status < START_SYSEX ? [status & 0xf0, status & 0x0f] : [status, 0];
    const value = first | (second << 7);
    if (kind === VERSION) this.output.push(VERSION, 2, 5);
    else if (kind === RESET) for (const state of [this.modes, this.levels, this.reported]) state.clear();
    else if (first === undefined) return false;
    else if (kind === REPORT_ANALOGUE) this.reported.add(channel);
    else if (kind === REPORT_PORT) this.reportPort(channel);
    else if (second === undefined) return false;
    else if (kind === START_SYSEX && first === EXTENDED_ANALOGUE) {
      if (high === undefined) return false;
      this.setPwm(second, low | (high << 7));
    } else if (kind === START_SYSEX) this.reply(first);
    else if (kind === SET_MODE) this.modes.set(first, second);
    else if (kind === ANALOGUE) this.setPwm(channel, value);
    else if (kind === DIGITAL_PORT) {
      for (let bit = 0; bit < 8; bit++) {
        if (this.modes.get(8 * channel + bit) === OUTPUT)
          this.levels.set(8 * channel + bit, (value >> bit) & 1);
      }
    }
    return true;
  }

  private setPwm(pin: number, value: number): void {
    if (this.modes.get(pin) === PWM) this.levels.set(pin, value / 255);
  }

  private reply(query: number): void {
    const { type } = this.spec;
    const { output, pwm, analogue } = PINS[type];
    const firstAnalogue = pinNumber('A0', type);
    const pins = Array.from({ length: firstAnalogue + analogue.length }, (_, pin) => pin);
    const among = (list: readonly Pin[], pin: number): boolean =>
      list.some((one) => pinNumber(one, type) === pin);
    const send = (...bytes: number[]): number => this.output.push(START_SYSEX, ...bytes, END_SYSEX);
    if (query === ASK_NAME) send(ASK_NAME, 2, 5, ...Buffer.from('stand-in', 'utf16le'));
    if (query === ASK_MAPPING) {
      send(ASK_MAPPING + 1, ...pins.map((pin) => (among(analogue, pin) ? pin - firstAnalogue : NONE)));
    }
    if (query === ASK_CAPABILITIES) {
      const modesAndBits = (pin: number): number[] => [
        ...(among(output, pin) ? [OUTPUT, 1, PULLUP, 1] : []),
        ...(among(analogue, pin) ? [ANALOGUE_INPUT, 10] : []),
        ...(among(pwm, pin) ? [PWM, 8] : []),
        NONE,
      ];
      send(ASK_CAPABILITIES + 1, ...pins.flatMap(modesAndBits));
    }
  }

  /** The only digital input is an emergency-stop switch, which nobody presses. */
  private reportPort(port: number): void {
    const levels = this.spec.emergencyStop?.switch === 'normally-open' ? [NONE, 1] : [0, 0];
    this.output.push(DIGITAL_PORT | port, ...levels);
  }

  private voltageOn(pin: Pin, inputs: BoardInputs): Volts {
    const { battery, type } = this.spec;
    const isBatteryPin = battery && pinNumber(battery.pin, type) === pinNumber(pin, type);
    return isBatteryPin ? inputs.battery / battery.divider : 0;
  }

  private dutyOf(side: Side): Duty {
    const driver = this.spec.motorDriver;
    if (!driver) return 0;
    const level = (pin: Pin | undefined, unwired: number): number =>
      pin === undefined ? unwired : (this.levels.get(pinNumber(pin, this.spec.type)) ?? 0);
    const { pwm, forward, backward } = motorPins(driver, side);
    const direction = level(forward, 0) - level(backward, 1 - level(forward, 0));
    return level(wakePin(driver), 1) * level(pwm, 1) * direction || 0;
  }
}

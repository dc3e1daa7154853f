import { EEPROMMemoryBackend } from 'avr8js';
import { chipOf, type Pin, pinNumber } from '../../config/board-pins.js';
import type { BoardSpec } from '../../config/board-schema.js';
import type { RobotModel } from '../../config/model.js';
import { bySide, SIDES, type Wheels } from '../../core/kinematics.js';
import type { Duty, Volts } from '../../core/units.js';
import type { BoardInputs, BootState } from '../board.js';
import { type Firmware, SimulatedBoard } from '../simulated-board.js';
import { Chip } from './chip.js';
import { DATASHEETS } from './datasheets.js';
import { avrImage } from './image.js';
import { DriverChannel } from './motor-driver.js';
import { connectUltrasonic, EncoderPins, infraredVoltage } from './sensors.js';

/** USB's 5 V, less the drop across a Nano's diode. */
const NANO_SUPPLY: Volts = 4.65;

export interface AvrBoardOptions extends BootState {
  /** Its `board` says what is wired to which pin. */
  readonly model: Pick<RobotModel, 'id' | 'board'>;
  /** Any program for its chip. The default is twinrig's firmware, with the robot's id. */
  readonly flash?: Uint8Array;
}

/** An emulated Uno, Nano or Mega, wired to a twin's body through its pins. */
export class AvrBoard extends SimulatedBoard<AvrFirmware> {
  constructor(options: AvrBoardOptions) {
    const { id, board } = options.model;
    const kind = board && chipOf(board.type);
    if (!board || !kind || kind === 'esp32') throw new Error(`Robot "${id}" has no board to emulate`);
    const { flash, symbols } = options.flash
      ? { flash: options.flash, symbols: undefined }
      : avrImage(kind, id);
    const eeprom = new EEPROMMemoryBackend(DATASHEETS[kind].eepromBytes);
    super(({ bootMillis = 0, bootCount = 0 }, ticks) => {
      const chip = new Chip(DATASHEETS[kind], flash, eeprom);
      if (symbols) {
        chip.runTo(symbols.main);
        chip.poke32(symbols.clock_millis, bootMillis);
        for (const offset of [0, 4]) chip.poke32(symbols.encoder_counts + offset, bootCount);
      }
      return new AvrFirmware(chip, board, ticks);
    }, options);
  }
}

class AvrFirmware implements Firmware {
  private readonly channels: Wheels<DriverChannel> | undefined;
  private readonly encoders: Wheels<EncoderPins> | undefined;
  private inputs: BoardInputs | undefined;

  constructor(
    readonly chip: Chip,
    private readonly board: BoardSpec,
    ticks: Wheels,
  ) {
    const { motorDriver, encoders, rangeSensors } = board;
    this.channels = motorDriver && bySide((side) => new DriverChannel(chip, board.type, motorDriver, side));
    this.encoders =
      encoders && bySide((side) => new EncoderPins(chip, board.type, encoders[side], ticks[side]));
    if (board.type.startsWith('nano')) chip.supply = NANO_SUPPLY;
    chip.voltageAt = (channel) => this.voltageAt(`A${channel}`);
    for (const [index, sensor] of rangeSensors.entries()) {
      if (sensor.type === 'hc-sr04')
        connectUltrasonic(chip, board.type, sensor, () => this.inputs?.range?.(index) ?? 0);
    }
  }

  get duty(): Wheels<Duty> {
    return bySide((side) => this.channels?.[side].duty ?? 0);
  }

  get switching(): Firmware['switching'] {
    const { channels } = this;
    return channels && bySide((side) => channels[side].switching);
  }

  get watchdogExpired(): boolean {
    return this.chip.watchdogExpired;
  }

  get restarted(): boolean {
    return this.chip.restarted;
  }

  receive(bytes: Uint8Array): void {
    this.chip.receive(bytes);
  }

  run(milliseconds: number, inputs: BoardInputs, blocked: boolean): Uint8Array | undefined {
    const stop = this.board.emergencyStop;
    this.inputs = inputs;
    if (stop) {
      const open = Boolean(inputs.emergencyStop) === (stop.switch === 'normally-closed');
      this.chip.setInput(pinNumber(stop.pin, this.board.type), open);
    }
    for (const side of SIDES) this.encoders?.[side].turnTo(inputs.ticks[side], milliseconds / 1000);
    return this.chip.run(milliseconds / 1000, blocked);
  }

  private voltageAt(pin: Pin): Volts {
    const { type, battery, rangeSensors } = this.board;
    const isHere = (other: Pin): boolean => pinNumber(other, type) === pinNumber(pin, type);
    if (battery && isHere(battery.pin)) return (this.inputs?.battery ?? 0) / battery.divider;
    for (const [index, sensor] of rangeSensors.entries()) {
      if (sensor.type !== 'hc-sr04' && isHere(sensor.pin)) {
        return infraredVoltage(sensor.type, this.inputs?.range?.(index) ?? 0);
      }
    }
    return 0;
  }
}

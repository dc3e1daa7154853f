import {
  ADCMuxInputType,
  AVRADC,
  AVRClock,
  AVREEPROM,
  AVRIOPort,
  AVRTimer,
  AVRUSART,
  AVRWatchdog,
  avrInstruction,
  CPU,
  clockConfig,
  type EEPROMMemoryBackend,
  PinState,
  usart0Config,
  watchdogConfig,
} from 'avr8js';
import type { Seconds, Volts } from '../../core/units.js';
import type { Datasheet } from './datasheets.js';

const HERTZ = 16_000_000;
/** avr8js counts whatever lies above this as RAM. */
const REGISTER_BYTES = 0x100;
const SLEEP = 0x9588;
const SEI = 0x9478;
/** Among avr8js's modes of a timer. */
const FAST_PWM = 3;
const RECEIVE_COMPLETE = 0x80;
const DATA_REGISTER_EMPTY = 0x20;
/** A start bit, eight of data and a stop bit. */
const BITS_PER_BYTE = 10;
/** What a USB serial adapter and its driver hold for the wire. */
const WIRE_BUFFER_BYTES = 4096;

/** RAM holds this at power-on, so what still holds it later was never used. */
const UNTOUCHED = 0xa5;

/** One boot of an AVR at 16 MHz in avr8js. Pins are numbered as on an Arduino. */
export class Chip {
  /** Whether the hardware watchdog has reset it, after which it runs no further. */
  expired = false;
  /** Whether the program started afresh in the last run. */
  restarted = false;
  /** The voltage at an analogue input, asked for at each conversion. */
  voltageAt: (channel: number) => Volts = () => 0;
  /** The converter's reference. */
  supply: Volts = 5;
  protected readonly cpu: CPU;
  protected readonly usart: AVRUSART;
  private readonly pins: readonly (readonly [port: AVRIOPort, bit: number])[];
  private readonly incoming: number[] = [];
  protected receiving = false;
  private lastReceived = 0;
  private sent: number[] = [];
  private asleep = false;
  private end = 0;

  constructor(
    private readonly datasheet: Datasheet,
    flash: Uint8Array,
    eeprom: EEPROMMemoryBackend,
  ) {
    const program = new Uint8Array(datasheet.flashBytes).fill(0xff);
    program.set(flash);
    const cpu = new CPU(
      new Uint16Array(program.buffer),
      datasheet.ramStart + datasheet.ramBytes - REGISTER_BYTES,
    );
    this.cpu = cpu;
    this.ram.fill(UNTOUCHED);
    for (const config of Object.values(datasheet.ports)) new AVRIOPort(cpu, config);
    this.pins = datasheet.pins.map(([port, bit]) => [
      cpu.gpioByPort[datasheet.ports[port].PORT],
      Number(bit),
    ]);
    for (const config of datasheet.timers) {
      const timer = new AVRTimer(cpu, config);
      if (config.OCRC) mendThirdOutput(timer);
    }
    new AVREEPROM(cpu, eeprom);
    new AVRWatchdog(cpu, watchdogConfig, new AVRClock(cpu, HERTZ, clockConfig));
    // avr8js would restart the program and leave every peripheral running.
    cpu.reset = () => {
      this.expired = true;
      this.end = 0;
    };
    this.usart = new AVRUSART(cpu, datasheet.usart, HERTZ);
    this.usart.onByteTransmit = (byte) => this.sent.push(byte);
    this.keepUnreadByte();
    this.keepStatusFlags();
    this.connectAnalogue(new AVRADC(cpu, datasheet.adc));
  }

  get time(): Seconds {
    return this.cpu.cycles / HERTZ;
  }

  get ram(): Uint8Array {
    return this.cpu.data.subarray(this.datasheet.ramStart);
  }

  poke32(address: number, value: number): void {
    this.cpu.dataView.setUint32(address, value >>> 0, true);
  }

  /** Whether the chip drives this pin high. */
  isHigh(pin: number): boolean {
    const [port, bit] = this.pins[pin];
    return port.pinState(bit) === PinState.High;
  }

  setInput(pin: number, high: boolean): void {
    const [port, bit] = this.pins[pin];
    port.setPin(bit, high);
  }

  /** Calls `listener` whenever an output may have changed. */
  onOutput(listener: () => void): void {
    for (const port of this.cpu.gpioPorts) port.addListener(listener);
  }

  after(delay: Seconds, action: () => void): void {
    this.cpu.addClockEvent(action, Math.round(delay * HERTZ));
  }

  /** The bytes come in one after another, at the baud rate that the program has set. */
  receive(bytes: Uint8Array): void {
    this.incoming.push(...bytes.subarray(0, WIRE_BUFFER_BYTES - this.incoming.length));
    if (!this.receiving) this.receiveNext();
  }

  /** Runs the start-up code, up to a byte address. */
  runTo(address: number): void {
    while (this.cpu.pc !== address / 2) avrInstruction(this.cpu);
  }

  /** Returns what was sent meanwhile. While `blocked`, a program that goes to sleep runs only its interrupts. */
  run(duration: Seconds, blocked = false): Uint8Array | undefined {
    const { cpu } = this;
    const { progMem } = cpu;
    this.end += Math.round(duration * HERTZ);
    this.restarted = false;
    if (this.asleep) this.sleep();
    while (cpu.cycles < this.end) {
      const opcode = progMem[cpu.pc];
      if (cpu.pc === 0) this.restarted = true;
      if (opcode !== SLEEP || !blocked) avrInstruction(cpu);
      if (opcode === SLEEP) this.sleep();
      // The instruction after `sei` always runs before any interrupt.
      else if (opcode !== SEI) cpu.tick();
    }
    const { sent } = this;
    if (sent.length === 0) return undefined;
    this.sent = [];
    return Uint8Array.from(sent);
  }

  /** Leaps from one event to the next until an interrupt is taken. */
  private sleep(): void {
    const { cpu } = this;
    const { pc } = cpu;
    const queue = cpu as unknown as { readonly nextClockEvent: { readonly cycles: number } | null };
    cpu.tick();
    while (cpu.pc === pc && cpu.cycles < this.end) {
      cpu.cycles = Math.max(cpu.cycles, Math.min(queue.nextClockEvent?.cycles ?? this.end, this.end));
      cpu.tick();
    }
    this.asleep = cpu.pc === pc;
  }

  private readonly receiveNext = (): void => {
    const byte = this.incoming.shift();
    this.receiving = byte !== undefined;
    if (byte === undefined) return;
    this.after(BITS_PER_BYTE / this.usart.baudRate, () => {
      this.lastReceived = byte;
      this.usart.writeByte(byte, true);
      this.receiveNext();
    });
  };

  /** avr8js forgets an unread byte whenever UCSR0B is written, which a chip does not. */
  private keepUnreadByte(): void {
    const { cpu } = this;
    const write = cpu.writeHooks[usart0Config.UCSRB];
    cpu.writeHooks[usart0Config.UCSRB] = (...change) => {
      const unread = cpu.data[usart0Config.UCSRA] & RECEIVE_COMPLETE;
      write(...change);
      if (unread) this.usart.writeByte(this.lastReceived, true);
      return true;
    };
  }

  /** It also clears the read-only flags of UCSR0A when that is written. */
  private keepStatusFlags(): void {
    const { cpu } = this;
    const write = cpu.writeHooks[usart0Config.UCSRA];
    cpu.writeHooks[usart0Config.UCSRA] = (value, before, ...rest) => {
      write(value, before, ...rest);
      cpu.data[usart0Config.UCSRA] |= before & (RECEIVE_COMPLETE | DATA_REGISTER_EMPTY);
      return true;
    };
  }

  private connectAnalogue(adc: AVRADC): void {
    const convert = adc.onADCRead;
    adc.onADCRead = (input) => {
      if (input.type === ADCMuxInputType.SingleEnded) {
        adc.channelValues[input.channel] = this.voltageAt(input.channel);
      }
      adc.avcc = this.supply;
      convert(input);
    };
  }
}

interface TimerInternals {
  readonly compC: number | undefined;
  readonly timerMode: number;
  timerUpdated(count: number, before: number): void;
  updateCompPin(mode: number, output: 'C', atBottom: boolean): void;
}

/** In fast PWM, avr8js never begins a pulse on the third output that a Mega's timers have. */
function mendThirdOutput(timer: AVRTimer): void {
  const internals = timer as unknown as TimerInternals;
  const update = internals.timerUpdated.bind(internals);
  internals.timerUpdated = (count, before) => {
    update(count, before);
    const { compC, timerMode } = internals;
    if (compC && timerMode === FAST_PWM && count < before) internals.updateCompPin(compC, 'C', true);
  };
}

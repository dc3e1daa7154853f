import {
  ADCMuxInputType,
  AVRADC,
  AVRClock,
  AVREEPROM,
  AVRIOPort,
  AVRTimer,
  AVRUSART,
  AVRWatchdog,
  adcConfig,
  avrInstruction,
  CPU,
  clockConfig,
  type EEPROMMemoryBackend,
  PinState,
  portBConfig,
  portCConfig,
  portDConfig,
  timer0Config,
  timer1Config,
  timer2Config,
  usart0Config,
  watchdogConfig,
} from 'avr8js';
import type { Seconds, Volts } from '../../core/units.js';
import { FLASH_BYTES } from './image.js';

const HERTZ = 16_000_000;
const RAM_BYTES = 2048;
const SLEEP = 0x9588;
const SEI = 0x9478;
const RECEIVE_COMPLETE = 0x80;
/** A start bit, eight of data and a stop bit. */
const BITS_PER_BYTE = 10;
/** What a USB serial adapter and its driver hold for the wire. */
const WIRE_BUFFER_BYTES = 4096;

/** RAM holds this at power-on, so what still holds it later was never used. */
const UNTOUCHED = 0xa5;

/** One boot of an ATmega328P at 16 MHz in avr8js. Pins are numbered as on an Arduino. */
export class Chip {
  /** Whether the hardware watchdog has reset it, after which it runs no further. */
  expired = false;
  /** The voltage at an analogue pin, asked for at each conversion. */
  voltageAt: (pin: number) => Volts = () => 0;
  private readonly cpu: CPU;
  private readonly ports: readonly AVRIOPort[];
  private readonly usart: AVRUSART;
  private readonly incoming: number[] = [];
  private receiving = false;
  private lastReceived = 0;
  private sent: number[] = [];
  private asleep = false;
  private end = 0;

  constructor(flash: Uint8Array, eeprom: EEPROMMemoryBackend) {
    const program = new Uint8Array(FLASH_BYTES).fill(0xff);
    program.set(flash);
    const cpu = new CPU(new Uint16Array(program.buffer), RAM_BYTES);
    this.cpu = cpu;
    this.ram.fill(UNTOUCHED);
    this.ports = [portDConfig, portBConfig, portCConfig].map((config) => new AVRIOPort(cpu, config));
    for (const config of [timer0Config, timer1Config, timer2Config]) new AVRTimer(cpu, config);
    new AVREEPROM(cpu, eeprom);
    new AVRWatchdog(cpu, watchdogConfig, new AVRClock(cpu, HERTZ, clockConfig));
    // avr8js would restart the program and leave every peripheral running.
    cpu.reset = () => {
      this.expired = true;
      this.end = 0;
    };
    this.usart = new AVRUSART(cpu, usart0Config, HERTZ);
    this.usart.onByteTransmit = (byte) => this.sent.push(byte);
    this.keepUnreadByte();
    this.connectAnalogue(new AVRADC(cpu, adcConfig));
  }

  get time(): Seconds {
    return this.cpu.cycles / HERTZ;
  }

  get ram(): Uint8Array {
    return this.cpu.data.subarray(-RAM_BYTES);
  }

  poke32(address: number, value: number): void {
    this.cpu.dataView.setUint32(address, value >>> 0, true);
  }

  /** Whether the chip drives this pin high. */
  isHigh(pin: number): boolean {
    const [port, bit] = this.placeOf(pin);
    return port.pinState(bit) === PinState.High;
  }

  setInput(pin: number, high: boolean): void {
    const [port, bit] = this.placeOf(pin);
    port.setPin(bit, high);
  }

  /** Calls `listener` whenever an output may have changed. */
  onOutput(listener: () => void): void {
    for (const port of this.ports) port.addListener(listener);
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
    if (this.asleep) this.sleep();
    while (cpu.cycles < this.end) {
      const opcode = progMem[cpu.pc];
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

  private connectAnalogue(adc: AVRADC): void {
    const convert = adc.onADCRead;
    adc.onADCRead = (input) => {
      if (input.type === ADCMuxInputType.SingleEnded) {
        adc.channelValues[input.channel] = this.voltageAt(14 + input.channel);
      }
      convert(input);
    };
  }

  private placeOf(pin: number): [AVRIOPort, number] {
    return pin < 8 ? [this.ports[0], pin] : pin < 14 ? [this.ports[1], pin - 8] : [this.ports[2], pin - 14];
  }
}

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

const CLOCK_HZ = 16_000_000;
/** avr8js counts whatever lies above this as RAM. */
const REGISTER_BYTES = 0x100;
const SLEEP = 0x9588;
const SEI = 0x9478;
/** The value of fast PWM in avr8js's TimerMode, which it does not export. */
const FAST_PWM = 3;
const RECEIVE_COMPLETE = 0x80;
const DATA_REGISTER_EMPTY = 0x20;
/** A start bit, eight of data and a stop bit. */
const BITS_PER_BYTE = 10;
/** The transmit buffer of a USB serial adapter and its driver. */
const WIRE_BUFFER_BYTES = 4096;

/** RAM is filled with this at power-on, so that the stack's high-water mark can be found. */
const UNTOUCHED = 0xa5;

/** One boot of an AVR at 16 MHz in avr8js. Pins are numbered as on an Arduino. */
export class Chip {
  /** Whether the hardware watchdog has reset it, after which it runs no further. */
  watchdogExpired = false;
  /** Whether the program restarted from its reset vector during the last run. */
  restarted = false;
  /** The voltage at an analogue input, asked for at each conversion. */
  voltageAt: (channel: number) => Volts = () => 0;
  /** The ADC's reference voltage. */
  supply: Volts = 5;
  protected readonly cpu: CPU;
  protected readonly usart: AVRUSART;
  private readonly pins: readonly (readonly [port: AVRIOPort, bit: number])[];
  private readonly incoming: number[] = [];
  protected receiving = false;
  private lastReceived = 0;
  private sent: number[] = [];
  private asleep = false;
  private endCycle = 0;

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
      if (config.OCRC) patchOutputC(timer);
    }
    new AVREEPROM(cpu, eeprom);
    new AVRWatchdog(cpu, watchdogConfig, new AVRClock(cpu, CLOCK_HZ, clockConfig));
    // avr8js would restart the program and leave every peripheral running.
    cpu.reset = () => {
      this.watchdogExpired = true;
      this.endCycle = 0;
    };
    this.usart = new AVRUSART(cpu, datasheet.usart, CLOCK_HZ);
    this.usart.onByteTransmit = (byte) => this.sent.push(byte);
    this.keepUnreadByte();
    this.keepStatusFlags();
    this.connectAnalogue(new AVRADC(cpu, datasheet.adc));
  }

  get time(): Seconds {
    return this.cpu.cycles / CLOCK_HZ;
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
    this.cpu.addClockEvent(action, Math.round(delay * CLOCK_HZ));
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
    this.endCycle += Math.round(duration * CLOCK_HZ);
    this.restarted = false;
    if (this.asleep) this.sleep();
    while (cpu.cycles < this.endCycle) {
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

  /** Skips from one clock event to the next until an interrupt is taken. */
  private sleep(): void {
    const { cpu } = this;
    const { pc } = cpu;
    const queue = cpu as unknown as { readonly nextClockEvent: { readonly cycles: number } | null };
    cpu.tick();
    while (cpu.pc === pc && cpu.cycles < this.endCycle) {
      cpu.cycles = Math.max(
        cpu.cycles,
        Math.min(queue.nextClockEvent?.cycles ?? this.endCycle, this.endCycle),
      );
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

  /** Works round avr8js, which drops an unread byte whenever UCSR0B is written. A real chip does not. */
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

  /** Works round avr8js, which clears the read-only flags of UCSR0A when that register is written. */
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

/** Works round avr8js, which in fast PWM never starts a pulse on output C of a Mega's timers. */
function patchOutputC(timer: AVRTimer): void {
  const internals = timer as unknown as TimerInternals;
  const update = internals.timerUpdated.bind(internals);
  internals.timerUpdated = (count, before) => {
    update(count, before);
    const { compC, timerMode } = internals;
    if (compC && timerMode === FAST_PWM && count < before) internals.updateCompPin(compC, 'C', true);
  };
}

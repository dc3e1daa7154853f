import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { EEPROMMemoryBackend } from 'avr8js';
import { BehaviorSubject, Subject } from 'rxjs';
import { type Clock, every } from '../../src/core/clock.js';
import type { Link } from '../../src/core/link.js';
import { Chip } from '../../src/twin/avr/chip.js';
import { DATASHEETS } from '../../src/twin/avr/datasheets.js';
import { readIntelHex } from '../../src/twin/avr/image.js';
import { scratchFolder } from '../support/scratch.js';

const BOOTLOADERS = '/usr/share/arduino/hardware/arduino/avr/bootloaders';
const debian = (path: string) => readFileSync(`${BOOTLOADERS}/${path}`, 'utf8');

/** Debian's build of Optiboot overruns the end of flash, so its source is built for the next larger boot section. */
function buildOptiboot() {
  const cwd = scratchFolder();
  const flags =
    '-Os -mmcu=atmega328p -DF_CPU=16000000L -DLED_START_FLASHES=3 -DBAUD_RATE=115200 -nostartfiles -nostdlib';
  const place = '-Wl,--section-start=.text=0x7c00,--relax,--gc-sections';
  execFileSync('avr-gcc', [...flags.split(' '), place, '-w', `${BOOTLOADERS}/optiboot/optiboot.c`], { cwd });
  execFileSync('avr-objcopy', ['-j', '.text', '-O', 'ihex', 'a.out', 'a.hex'], { cwd });
  return readFileSync(`${cwd}/a.hex`, 'utf8');
}

export const KINDS = {
  optiboot: { chip: 'atmega328p', hex: buildOptiboot(), start: 0x7c00, page: 128 },
  old: { chip: 'atmega328p', hex: debian('atmega/ATmegaBOOT_168_atmega328.hex'), start: 0x7800, page: 128 },
  mega: { chip: 'atmega2560', hex: debian('stk500v2/stk500boot_v2_mega2560.hex'), start: 0x3e000, page: 256 },
} as const;
type Kind = (typeof KINDS)[keyof typeof KINDS];

const [MCUSR, SPMCSR, RAMPZ, WDTCSR, UCSR0A] = [0x54, 0x57, 0x5b, 0x60, 0xc0];
const [EXTERNAL_RESET, WATCHDOG_RESET] = [2, 8];
const [FILL, ERASE, WRITE] = [1, 3, 5];
const STEP = 0.002;

/** A chip that starts in its bootloader, and can write its own flash. */
class BootingChip extends Chip {
  constructor({ chip, start, page }: Kind, flash: Uint8Array, eeprom: EEPROMMemoryBackend, cause: number) {
    super(DATASHEETS[chip], flash, eeprom);
    const { cpu } = this;
    cpu.pc = start / 2;
    cpu.data[MCUSR] = cause;
    // After its own reset the watchdog runs on, at its shortest period.
    if (cause === WATCHDOG_RESET) for (const value of [0x18, 0x08]) cpu.writeData(WDTCSR, value);
    const buffer = new Uint8Array(page).fill(0xff);
    // avr8js skips SPM. The instruction before it names the operation, with the operands in place.
    cpu.writeHooks[SPMCSR] = (operation) => {
      const address = (chip === 'atmega2560' ? cpu.data[RAMPZ] << 16 : 0) | cpu.dataView.getUint16(30, true);
      const target = cpu.progBytes.subarray(address - (address % page)).subarray(0, page);
      if (operation === FILL) buffer.set(cpu.data.subarray(0, 2), address % page);
      if (operation === ERASE) target.fill(0xff);
      if (operation === WRITE) {
        // Writing can only clear bits.
        target.set(target.map((byte, at) => byte & buffer[at]));
        buffer.fill(0xff);
      }
      return true;
    };
    // A bootloader spends its time polling the UART, which is cut short while a byte is on the wire.
    cpu.readHooks[UCSR0A] = () => {
      const status = cpu.data[UCSR0A];
      if (!(status & 0x80) && (this.receiving || !(status & 0x20))) cpu.cycles += 200;
      return status;
    };
  }

  get flash() {
    return this.cpu.progBytes;
  }

  get baud() {
    return this.usart.baudRate;
  }
}

/** An Arduino with a bootloader from Debian's arduino-core-avr, as the host's serial port sees it. */
export class Arduino implements Link {
  readonly name = 'COM3';
  readonly bytes$ = new Subject<Uint8Array>();
  readonly up$ = new BehaviorSubject(true);
  chip: BootingChip;
  /** Whether its main loop hangs, until it starts afresh. */
  hung = false;
  /** What the cable does to the host's bytes. */
  cable = (bytes: Uint8Array) => bytes;
  private baud = 115_200;
  private readonly eeprom = new EEPROMMemoryBackend(1024);

  constructor(
    private readonly kind: Kind,
    clock: Clock,
    program: Uint8Array = new Uint8Array(30_000),
  ) {
    const flash = readIntelHex(kind.hex);
    flash.set(program);
    this.chip = new BootingChip(kind, flash, this.eeprom, EXTERNAL_RESET);
    every(clock, STEP).subscribe(() => {
      const sent = this.chip.run(STEP, this.hung);
      if (sent) this.bytes$.next(this.across(sent));
      if (this.chip.restarted) this.hung = false;
      if (this.chip.watchdogExpired) this.reset(WATCHDOG_RESET);
    });
  }

  send(bytes: Uint8Array) {
    this.chip.receive(this.across(this.cable(bytes)));
    return true;
  }

  setDtr(asserted: boolean) {
    if (asserted) this.reset(EXTERNAL_RESET);
  }

  async setBaud(baud: number) {
    this.baud = baud;
    return true;
  }

  async close() {}

  private reset(cause: number) {
    this.hung = false;
    this.chip = new BootingChip(this.kind, this.chip.flash, this.eeprom, cause);
  }

  /** At the wrong rate, bytes arrive as noise. */
  private across(bytes: Uint8Array) {
    return Math.abs(this.chip.baud / this.baud - 1) < 0.05 ? bytes : bytes.map((byte) => byte | 0xe0);
  }
}

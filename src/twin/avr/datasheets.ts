// The avr8js configuration of each chip. Its own presets are those of the ATmega328P.

import * as avr from 'avr8js';
import type { AvrChip } from '../../config/board-pins.js';
import { FLASH_BYTES } from './image.js';

export interface Datasheet {
  readonly flashBytes: number;
  readonly ramStart: number;
  readonly ramBytes: number;
  readonly eepromBytes: number;
  /** By letter. */
  readonly ports: Readonly<Record<string, avr.AVRPortConfig>>;
  /** The port and bit of each of the Arduino's digital pins, such as `B5`. */
  readonly pins: readonly string[];
  readonly timers: readonly avr.AVRTimerConfig[];
  readonly usart: typeof avr.usart0Config;
  readonly adc: avr.ADCConfig;
}

/** Expands ranges of port bits: `B0-5 E3` is B0 to B5, and then E3. */
function expandPins(runs: string): string[] {
  return runs.split(' ').flatMap(([port, from, , to = from]) => {
    const span = Number(to) - Number(from);
    return Array.from(
      { length: Math.abs(span) + 1 },
      (_, at) => `${port}${Number(from) + Math.sign(span) * at}`,
    );
  });
}

const ATMEGA328P: Datasheet = {
  flashBytes: FLASH_BYTES.atmega328p,
  ramStart: 0x100,
  ramBytes: 2048,
  eepromBytes: 1024,
  ports: { B: avr.portBConfig, C: avr.portCConfig, D: avr.portDConfig },
  pins: expandPins('D0-7 B0-5 C0-5'),
  timers: [avr.timer0Config, avr.timer1Config, avr.timer2Config],
  usart: avr.usart0Config,
  adc: avr.adcConfig,
};

/** Each entry of the interrupt table takes two words. */
const vector = (number: number): number => 2 * number;

function externalInterrupt(index: number): avr.AVRExternalInterrupt {
  const EICR = avr.INT0.EICR + (index >> 2);
  return { ...avr.INT0, EICR, index, iscOffset: 2 * (index % 4), interrupt: vector(1 + index) };
}

const MEGA_PORTS: Datasheet['ports'] = {
  A: avr.portAConfig,
  B: { ...avr.portBConfig, pinChange: { ...avr.PCINT0, pinChangeInterrupt: vector(9) } },
  C: { ...avr.portCConfig, pinChange: undefined },
  D: { ...avr.portDConfig, pinChange: undefined, externalInterrupts: [0, 1, 2, 3].map(externalInterrupt) },
  E: { ...avr.portEConfig, externalInterrupts: [null, null, null, null, ...[4, 5].map(externalInterrupt)] },
  F: avr.portFConfig,
  G: avr.portGConfig,
  H: avr.portHConfig,
  J: avr.portJConfig,
  K: { ...avr.portKConfig, pinChange: { ...avr.PCINT2, pinChangeInterrupt: vector(11) } },
  L: avr.portLConfig,
};

/** A timer's vectors are in a row, those of its compare outputs first and then that of its overflow. */
function megaTimer(preset: avr.AVRTimerConfig, firstVector: number, outputs: string): avr.AVRTimerConfig {
  const pins = expandPins(outputs).map(([port, bit]) => ({ port: MEGA_PORTS[port].PORT, bit: Number(bit) }));
  const [a, b, c = { port: 0, bit: 0 }] = pins;
  return {
    ...preset,
    ...{ compPortA: a.port, compPinA: a.bit, compAInterrupt: vector(firstVector) },
    ...{ compPortB: b.port, compPinB: b.bit, compBInterrupt: vector(firstVector + 1) },
    ...{ compPortC: c.port, compPinC: c.bit, compCInterrupt: c.port && vector(firstVector + 2) },
    ovfInterrupt: vector(firstVector + pins.length),
  };
}

/** A 16-bit timer, whose registers start at `at`. */
function timer16(number: number, at: number): avr.AVRTimerConfig {
  return {
    ...avr.timer1Config,
    ...{ TCCRA: at, TCCRB: at + 1, TCCRC: at + 2, TCNT: at + 4, ICR: at + 6 },
    ...{ OCRA: at + 8, OCRB: at + 10, OCRC: at + 12, OCFC: 8, OCIEC: 8 },
    ...{ TIFR: avr.timer0Config.TIFR + number, TIMSK: avr.timer0Config.TIMSK + number },
  };
}

const MEGA_CHANNELS = Array.from({ length: 16 }, (_, channel) => [
  channel < 8 ? channel : 0x20 + channel - 8,
  { type: avr.ADCMuxInputType.SingleEnded, channel },
]);

const ATMEGA2560: Datasheet = {
  flashBytes: FLASH_BYTES.atmega2560,
  ramStart: 0x200,
  ramBytes: 8192,
  eepromBytes: 4096,
  ports: MEGA_PORTS,
  pins: expandPins('E0-1 E4-5 G5 E3 H3-6 B4-7 J1-0 H1-0 D3-0 A0-7 C7-0 D7 G2-0 L7-0 B3-0 F0-7 K0-7'),
  timers: [
    megaTimer(avr.timer0Config, 21, 'B7 G5'),
    megaTimer(timer16(1, 0x80), 17, 'B5-7'),
    megaTimer(avr.timer2Config, 13, 'B4 H6'),
    megaTimer(timer16(3, 0x90), 32, 'E3-5'),
    megaTimer(timer16(4, 0xa0), 42, 'H3-5'),
    megaTimer(timer16(5, 0x120), 47, 'L3-5'),
  ],
  usart: {
    ...avr.usart0Config,
    rxCompleteInterrupt: vector(25),
    dataRegisterEmptyInterrupt: vector(26),
    txCompleteInterrupt: vector(27),
  },
  adc: {
    ...avr.adcConfig,
    adcInterrupt: vector(29),
    numChannels: MEGA_CHANNELS.length,
    muxInputMask: 0x3f,
    muxChannels: {
      ...Object.fromEntries(MEGA_CHANNELS),
      30: { type: avr.ADCMuxInputType.Constant, voltage: 1.1 },
    },
  },
};

export const DATASHEETS: Readonly<Record<AvrChip, Datasheet>> = {
  atmega328p: ATMEGA328P,
  atmega2560: ATMEGA2560,
};

export const BOARD_TYPES = ['uno', 'nano', 'nano-old-bootloader', 'mega', 'esp32'] as const;
export type BoardType = (typeof BOARD_TYPES)[number];

export type Pin = number | `A${number}`;

export type PinUse = 'output' | 'pwm' | 'input' | 'interrupt' | 'analogue';

export type AvrChip = 'atmega328p' | 'atmega2560';

/** A board's microcontroller, by the name that twinrig's firmware reports. */
export function chipOf(type: BoardType): AvrChip | 'esp32' {
  return type === 'esp32' ? type : type === 'mega' ? 'atmega2560' : 'atmega328p';
}

/** A pin's number in Arduino and Firmata, where A0 is 14, or 54 on a Mega. */
export function pinNumber(pin: Pin, type: BoardType): number {
  return typeof pin === 'number' ? pin : (type === 'mega' ? 54 : 14) + Number(pin.slice(1));
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function analogue(first: number, last: number): Pin[] {
  return range(first, last).map((channel): Pin => `A${channel}`);
}

const UNO_DIGITAL = [...range(2, 13), ...analogue(0, 5)];
const UNO = {
  output: UNO_DIGITAL,
  input: UNO_DIGITAL,
  interrupt: UNO_DIGITAL,
  pwm: [3, 5, 6, 9, 10, 11],
  analogue: analogue(0, 5),
};
const NANO = { ...UNO, analogue: analogue(0, 7) };
const MEGA_DIGITAL = [...range(2, 53), ...analogue(0, 15)];

// Not 1 and 3 (USB), 6 to 11 (flash), 16 and 17 (the lidar), or 0 and 12, whose level at reset can stop the boot.
const ESP32_OUTPUTS = [2, 4, 5, 13, 14, 15, 18, 19, 21, 22, 23, 25, 26, 27, 32, 33];
/** The lidar's default pins. A WROVER module uses them for its PSRAM, so its rig file must give others. */
export const ESP32_LIDAR_PINS = { rx: 16, tx: 17 };
const ESP32_INPUTS_ONLY = [34, 35, 36, 39];
const ESP32_INPUTS = [...ESP32_OUTPUTS, ...ESP32_INPUTS_ONLY];

/** The pins that can serve each use. Those of the link to the host are left out. */
export const PINS: Record<BoardType, Record<PinUse, readonly Pin[]>> = {
  uno: UNO,
  nano: NANO,
  'nano-old-bootloader': NANO,
  mega: {
    output: MEGA_DIGITAL,
    input: MEGA_DIGITAL,
    interrupt: [2, 3, ...range(10, 13), ...range(18, 21), ...range(50, 53), ...analogue(8, 15)],
    pwm: [...range(2, 13), 44, 45, 46],
    analogue: analogue(0, 15),
  },
  esp32: {
    output: ESP32_OUTPUTS,
    pwm: ESP32_OUTPUTS,
    input: ESP32_INPUTS,
    interrupt: ESP32_INPUTS,
    // Only the pins of ADC1, because Wi-Fi uses ADC2.
    analogue: [32, 33, ...ESP32_INPUTS_ONLY],
  },
};

/** Parts that must be safe with no help from the firmware: an input that powers a motor, and the stop switch. */
export type PinRole = 'drive' | 'stop';

interface Hazard {
  readonly role: PinRole;
  readonly pins: readonly Pin[];
  /** Completes a sentence that starts "Pin 13 of the uno". */
  readonly cause: string;
}

const HELD_LOW =
  'has an LED on many boards, which holds it low against its pull-up, so the stop switch would not work';

const UNO_HAZARDS: Hazard[] = [
  {
    role: 'drive',
    pins: [13],
    cause: 'is blinked by the bootloader at each reset, which can move the motor',
  },
  { role: 'stop', pins: [13], cause: HELD_LOW },
];

/** Pins that can serve a use, but not safely in this role. */
export const HAZARDS: Record<BoardType, readonly Hazard[]> = {
  uno: UNO_HAZARDS,
  nano: UNO_HAZARDS,
  'nano-old-bootloader': UNO_HAZARDS,
  mega: [
    ...UNO_HAZARDS,
    { role: 'drive', pins: [20, 21], cause: 'is pulled up for I²C, which can run the motor from power-on' },
  ],
  esp32: [
    {
      role: 'drive',
      pins: [5, 14, 15],
      cause: 'is high after a reset, which can run the motor from power-on',
    },
    { role: 'stop', pins: ESP32_INPUTS_ONLY, cause: 'has no pull-up, so the stop switch would not work' },
    { role: 'stop', pins: [2], cause: HELD_LOW },
  ],
};

/** A Sharp sensor gives about `offset` + `scale` ÷ range, in volts and metres. */
export const INFRARED_CURVES = {
  gp2y0a41: { scale: 0.1038, offset: 0.055 },
  gp2y0a21: { scale: 0.24, offset: 0.1 },
  gp2y0a02: { scale: 0.4731, offset: 0.085 },
};

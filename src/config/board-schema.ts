import { z } from 'zod';
import { BUNDLED_NAMES } from '../plugins/plugin.js';
import { MOST_RANGE_SENSORS } from '../protocol/messages.js';
import { BOARD_TYPES, type Pin } from './board-pins.js';
import { noImageFor, OTHER_ARDUINO } from './other-boards.js';

const PIN_ADVICE = 'Write a pin as it is printed on the board, such as 5, D5, A0 or GPIO25.';

function pin(description: string): z.ZodType<Pin, string | number> {
  return z
    .union(
      [
        z.int().min(0, PIN_ADVICE).max(99, PIN_ADVICE),
        z.string().regex(/^\s*([AaDd]|io|IO|gpio|GPIO)?\s?\d{1,2}\s*$/, PIN_ADVICE),
      ],
      {
        error: ({ input }) => (input === undefined ? undefined : PIN_ADVICE),
      },
    )
    .describe(description)
    .transform((written): Pin => {
      const number = Number(String(written).replace(/\D/g, ''));
      return /a/i.test(String(written)) ? `A${number}` : number;
    });
}

function sides<T extends z.ZodType>(one: T): { left: T; right: T } {
  return { left: one, right: one };
}

const inputs = {
  in1: pin('The input that is high to drive forward.'),
  in2: pin('The input that is high to drive backward.'),
};

const motorDriver = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('l298n').describe('An L298N or L293D.'),
    ...sides(
      z.strictObject({
        enable: pin('ENA or ENB. Leave out if its jumper is on: both inputs then need PWM.').optional(),
        ...inputs,
      }),
    ),
  }),
  z.strictObject({
    type: z.literal('tb6612fng').describe('A TB6612FNG.'),
    ...sides(z.strictObject({ pwm: pin('PWMA or PWMB.'), ...inputs })),
    standby: pin('STBY. Leave out if it is tied high.').optional(),
  }),
  z.strictObject({
    type: z.literal('drv8833').describe('A DRV8833, or another driver with PWM on both inputs.'),
    ...sides(z.strictObject(inputs)),
    sleep: pin('nSLEEP. Leave out if it is tied high.').optional(),
  }),
  z.strictObject({
    type: z.literal('pwm-dir').describe('A driver with one speed and one direction input for each motor.'),
    ...sides(z.strictObject({ pwm: pin('The speed input.'), dir: pin('High to drive forward.') })),
  }),
]);

const encoder = z.strictObject({
  a: pin('Channel A. Every edge counts, rising and falling.'),
  b: pin('Channel B. Leave out on a single-channel encoder.').optional(),
});

const battery = z.strictObject({
  pin: pin('The analogue pin at the middle of the voltage divider.'),
  divider: z
    .number()
    .min(1)
    .max(30)
    .describe("The battery's voltage over the pin's: 3 for 20 kΩ above the pin and 10 kΩ below."),
});

const emergencyStop = z.strictObject({
  pin: pin('The switch lies between this pin and ground.'),
  switch: z
    .enum(['normally-closed', 'normally-open'])
    .default('normally-closed')
    .describe('With a normally closed switch, a broken wire also stops the robot.'),
});

const rangeSensor = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('hc-sr04').describe('An ultrasonic sensor with a trigger and an echo pin.'),
    trigger: pin('TRIG.'),
    echo: pin('ECHO.'),
  }),
  z.strictObject({
    type: z.enum(['gp2y0a41', 'gp2y0a21', 'gp2y0a02']).describe('A Sharp analogue infrared sensor.'),
    pin: pin('The analogue pin at its output.'),
  }),
]);

/** The keys of `board` that only other people's firmware needs. */
const thirdPartyFirmwareFields = {
  acceptNoWatchdog: z
    .boolean()
    .optional()
    .describe(
      'Required for a firmware with no watchdog. It confirms that you accept that the motors keep running if the host or the cable fails.',
    ),
  image: z
    .string()
    .min(1)
    .optional()
    .describe("Firmata only. The .hex file that a twin's emulator runs, relative to this file."),
  rawPwm: z
    .boolean()
    .optional()
    .describe('ros-arduino-bridge only. True if the sketch has the "o" command, which sets PWM directly.'),
  options: z.record(z.string(), z.unknown()).optional().describe("The options of a plug-in's driver."),
};

const BOARD_TYPE = `The kind of board: ${BOARD_TYPES.join(', ')}.`;

const boardType = z.enum(BOARD_TYPES, {
  error: ({ input }) => (OTHER_ARDUINO.test(String(input)) ? noImageFor(`"${input}"`) : undefined),
});

const boardFields = z.strictObject({
  type: boardType.optional().describe(`${BOARD_TYPE} A plug-in's driver needs none.`),
  firmware: z
    .string()
    .default('twinrig')
    .meta({
      description: `What the board runs: ${BUNDLED_NAMES.driver.join(', ')}, or the name of a plug-in's driver.`,
      examples: BUNDLED_NAMES.driver,
    }),
  ...thirdPartyFirmwareFields,
  motorDriver: motorDriver.optional().describe('The chip between the board and the motors, and its pins.'),
  encoders: z.strictObject(sides(encoder)).optional().describe("The wheel encoders' pins."),
  battery: battery.optional().describe("How the board measures the battery's voltage."),
  emergencyStop: emergencyStop.optional().describe('A switch that latches an emergency stop.'),
  lidar: z
    .strictObject({ rx: pin("Goes to the lidar's TX."), tx: pin("Goes to the lidar's RX, if it has one.") })
    .optional()
    .describe(
      'ESP32 only. The pins of its lidar, where they are not 16 and 17, as on a WROVER. "twinrig setup" stores them.',
    ),
  rangeSensors: z
    .array(rangeSensor)
    .max(MOST_RANGE_SENSORS)
    .default([])
    .describe("The pins of the robot's rangeSensors, in the same order."),
});

/** `type` only decides which pins exist. A plug-in's board lists no pins, so it may leave `type` out. */
export const boardSchema = boardFields
  .refine(({ type, firmware }) => type !== undefined || !BUNDLED_NAMES.driver.includes(firmware), {
    path: ['type'],
    error: `This is missing. Add it. ${BOARD_TYPE}`,
  })
  .transform(({ type = 'uno', ...rest }) => ({ type, ...rest }));

const flag = (description: string): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(false).describe(description);

/**
 * Left and right mean the robot's wheels and not the board's outputs, so a reversal stays with its wheel after a swap.
 */
export const wiringSchema = z.strictObject({
  swapMotors: flag('The left output drives the right wheel.'),
  swapEncoders: flag('The left input counts the right wheel.'),
  reverseLeftMotor: flag('The left wheel turns backward when driven forward.'),
  reverseRightMotor: flag('The right wheel turns backward when driven forward.'),
  reverseLeftEncoder: flag('The left wheel counts down when it turns forward.'),
  reverseRightEncoder: flag('The right wheel counts down when it turns forward.'),
});

export const twinBoardFields = {
  emulator: z
    .boolean()
    .optional()
    .describe("Runs the board's own image in an emulator, pin by pin. Slower than the default."),
  miswired: wiringSchema
    .optional()
    .describe('Wiring mistakes to build into the twin, for trying out "twinrig wiring".'),
};

export type BoardSpec = z.output<typeof boardSchema>;
export type MotorDriver = z.output<typeof motorDriver>;
export type RangePins = z.output<typeof rangeSensor>;
export type Wiring = z.output<typeof wiringSchema>;

export const STRAIGHT_WIRING: Wiring = wiringSchema.parse({});

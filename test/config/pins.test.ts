import { expect, it } from 'vitest';
import { loadRig } from '../../src/config/load.js';
import { CAT, rigFile } from '../support/rigs.js';
import { refusal } from './files.js';

const SAFE = {
  uno: { left: { pwm: 9, in1: 7, in2: 8 }, right: { pwm: 10, in1: 11, in2: 12 } },
  esp32: { left: { pwm: 25, in1: 26, in2: 27 }, right: { pwm: 23, in1: 22, in2: 21 } },
};
const INPUTS = {
  tb6612fng: ({ pwm, in1, in2 }) => ({ pwm, in1, in2 }),
  l298n: ({ pwm, in1, in2 }) => ({ enable: pwm, in1, in2 }),
  drv8833: ({ in1, in2 }) => ({ in1, in2 }),
  'pwm-dir': ({ pwm, in1 }) => ({ pwm, dir: in1 }),
};

function load(type: string, driver: string, leftPins: object, rest = {}) {
  const { left, right } = type === 'esp32' ? SAFE.esp32 : SAFE.uno;
  const motorDriver = {
    type: driver,
    left: { ...INPUTS[driver](left), ...leftPins },
    right: INPUTS[driver](right),
  };
  return loadRig(rigFile([{ ...CAT, encoders: undefined, board: { type, motorDriver, ...rest } }]));
}

function expectRefused(withPin: (pin: unknown) => unknown, pin: unknown, reason: string) {
  const message = refusal(() => withPin(pin));
  expect(message).toContain(reason);
  const offered = /Use one of (.*)\.$/.exec(message)[1].split(', ');
  for (const other of offered) expect(() => withPin(other)).not.toThrow();
}

it.each([
  ['uno', 13, 'LED'],
  ['nano', 'D13', 'LED'],
  ['nano-old-bootloader', 13, 'LED'],
  ['esp32', 2, 'LED'],
  ...[34, 35, 36, 'GPIO39'].map((pin) => ['esp32', pin, 'no pull-up']),
])('a stop switch on the %s is refused pin %s, and offered only pins that do', (type, pin, reason) => {
  expectRefused((pin) => load(type, 'tb6612fng', {}, { emergencyStop: { pin } }), pin, reason);
});

it.each([
  ['uno', 'l298n', 'in1', 13, 'bootloader'],
  ['nano', 'tb6612fng', 'in2', 13, 'bootloader'],
  ['mega', 'l298n', 'in1', 21, 'power-on'],
  ['esp32', 'l298n', 'enable', 5, 'power-on'],
  ['esp32', 'tb6612fng', 'in1', 14, 'power-on'],
  ['esp32', 'drv8833', 'in2', 15, 'power-on'],
  ['esp32', 'pwm-dir', 'pwm', 'GPIO14', 'power-on'],
])(
  'on the %s, a %s is refused %s on pin %s, and offered only pins that do',
  (type, driver, input, pin, reason) => {
    expectRefused((pin) => load(type, driver, { [input]: pin }), pin, reason);
  },
);

it('those pins still serve where they do no harm', () => {
  expect(() => load('uno', 'pwm-dir', { dir: 13 })).not.toThrow();
  expect(() => load('esp32', 'drv8833', {}, { emergencyStop: { pin: 14 } })).not.toThrow();
});

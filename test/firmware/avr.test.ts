import { describe, expect, it } from 'vitest';
import { chipOf, PINS } from '../../src/config/board-pins.js';
import { loadRig } from '../../src/config/load.js';
import type { RobotModel } from '../../src/config/model.js';
import { SIDES, type Wheels } from '../../src/core/kinematics.js';
import { Random } from '../../src/core/random.js';
import { mean } from '../../src/core/statistics.js';
import { configurationOf } from '../../src/drivers/twinrig/configuration.js';
import { AvrBoard } from '../../src/twin/avr/board.js';
import { avrImage, FLASH_BYTES } from '../../src/twin/avr/image.js';
import { rigFile, UNO_CAT } from '../support/rigs.js';
import { armed, Bench, CUT } from './bench.js';
import { Plant } from './plant.js';

const DRIVERS = {
  'an L298N with enable pins': UNO_CAT.board.motorDriver,
  'an L298N with PWM on its inputs': { type: 'l298n', left: { in1: 6, in2: 9 }, right: { in1: 10, in2: 11 } },
  'a TB6612FNG': {
    type: 'tb6612fng',
    left: { pwm: 6, in1: 7, in2: 8 },
    right: { pwm: 11, in1: 10, in2: 12 },
    standby: 13,
  },
  'a DRV8833': { type: 'drv8833', left: { in1: 6, in2: 9 }, right: { in1: 10, in2: 11 }, sleep: 7 },
  'PWM and direction': { type: 'pwm-dir', left: { pwm: 9, dir: 7 }, right: { pwm: 10, dir: 8 } },
};
const ENCODERS = { single: { left: { a: 2 }, right: { a: 3 } } };

function modelWith(board: object, robot: object = {}): RobotModel {
  return loadRig(rigFile([{ ...UNO_CAT, ...robot, board: { ...UNO_CAT.board, ...board } }])).robots[0].model;
}

/** The image, booted, configured and armed. Each frame is given the time that it takes on the wire. */
function armedAvr(model = modelWith({}), plant = new Plant()) {
  const board = new AvrBoard({ model });
  const boot = new Bench(plant, 0, board).run(60);
  const { bootId, time } = boot.report();
  const bench = new Bench(plant, time, board, bootId);
  for (const command of [{ kind: 'open' } as const, ...configurationOf(model, chipOf(model.board.type))])
    bench.send(command).run(10);
  expect(bench.arm().run(20).report().state).toBe('armed');
  return { bench, board };
}

describe('the Uno image', () => {
  it.each(Object.entries(DRIVERS))('drives %s both ways, and stops it in time', (_, motorDriver) => {
    const { bench } = armedAvr(modelWith({ motorDriver }));
    for (const way of [1, -1]) {
      bench.send({ kind: 'driveRaw', left: 4000 * way, right: -7000 * way }).run(150);
      // Timers 0 and 2 have a period that does not divide a step, so the duty is averaged.
      const duties: Wheels[] = [];
      bench.run(50, () => duties.push(bench.board.duty));
      expect(mean(duties.map(({ left }) => left))).toBeCloseTo(0.4 * way, 1);
      expect(mean(duties.map(({ right }) => right))).toBeCloseTo(-0.7 * way, 1);
    }
    expect(bench.run(50).board.duty).toEqual(CUT);
  });

  it.each(Object.entries(DRIVERS))(
    'brakes %s at a stop, and between pulses if it can',
    (name, motorDriver) => {
      const { bench, board } = armedAvr(modelWith({ motorDriver }));
      bench.send({ kind: 'driveRaw', left: 5000, right: 5000 }).run(100);
      expect(board.switching.left.brakesBetweenPulses).toBe(name !== 'an L298N with enable pins');
      expect(bench.request('stop').run(20).board.duty).toEqual(CUT);
      expect(board.switching.left.brakesAtZero).toBe(true);
      bench.run(400, () => expect(board.duty).toEqual(CUT));
    },
  );

  it('gives the same duties as the WebAssembly core for the same commands and battery', () => {
    const model = modelWith({ encoders: undefined }, { encoders: undefined });
    const [uno, wasm] = [armedAvr(model).bench, armed(new Plant(), model)];
    const random = new Random(1, 'commands');
    for (let round = 0; round < 20; round++) {
      const [left, right] = [random.between(-0.5, 0.5), random.between(-0.5, 0.5)];
      uno.plant.battery = random.between(6.2, 8.4);
      const fromUno = uno.drive(left, right, 600).report();
      wasm.plant.battery = fromUno.battery / 1000;
      const { leftDuty, rightDuty, state } = wasm.drive(left, right, 600).report();
      expect(fromUno).toMatchObject({ leftDuty, rightDuty, state });
    }
  });

  it("closes the speed loop as the WebAssembly core does, to within a count's worth", () => {
    const model = modelWith({});
    const travels = [armedAvr(model).bench, armed(new Plant(), model)].map(
      (bench) => bench.drive(0.3, -0.1, 1000).drive(-0.2, 0.2, 1000).drive(0, 0, 500).plant.travel,
    );
    for (const side of SIDES) expect(Math.abs(travels[0][side] - travels[1][side])).toBeLessThan(0.003);
  });

  it('loses no count at 10,000 edges a second on each wheel with the link full, and leaves a quarter of its memory free', () => {
    const { bench, board } = armedAvr(
      modelWith(
        { rangeSensors: [{ type: 'hc-sr04', trigger: 6, echo: 13 }] },
        { rangeSensors: [{ kind: 'ultrasonic' }] },
      ),
    );
    const before = bench.report();
    for (let step = 0; step < 400; step++) {
      bench.plant.countOffset.left += 50;
      bench.plant.countOffset.right -= 50;
      // 50 of the 57 bytes that the wire carries in a step.
      bench.send({ kind: 'drive', left: 0, right: 0 }).send({ kind: 'drive', left: 0, right: 0 }).run(5);
    }
    const after = bench.run(20).report();
    expect(after).toMatchObject({ state: 'armed', sequence: bench.sequence });
    expect([after.leftCount - before.leftCount, after.rightCount - before.rightCount]).toEqual([
      20_000, -20_000,
    ]);

    const { ram } = board.running.chip;
    const untouched = Math.max(
      ...Buffer.from(ram)
        .toString('latin1')
        .split(/[^\xa5]/)
        .map((run) => run.length),
    );
    expect(untouched / ram.length).toBeGreaterThan(0.25);
    // An old Nano's bootloader takes 2 KiB.
    expect(avrImage('atmega328p', 'cat').flash.length / (FLASH_BYTES.atmega328p - 2048)).toBeLessThan(0.75);
  });

  it('gives single-channel counts their sign', () => {
    const { bench } = armedAvr(modelWith({ encoders: ENCODERS.single }));
    const { leftCount, rightCount } = bench.drive(0.2, -0.2, 500).report();
    expect(leftCount).toBeGreaterThan(300);
    expect(rightCount).toBeLessThan(-300);
  });

  it('reads the battery, both kinds of range sensor and the stop switch', () => {
    const rangeSensors = [
      { type: 'hc-sr04', trigger: 'A2', echo: 13 },
      { type: 'gp2y0a21', pin: 'A1' },
    ];
    const kinds = [{ kind: 'ultrasonic' }, { kind: 'infrared' }];
    const plant = new Plant();
    const { bench } = armedAvr(
      modelWith({ rangeSensors, emergencyStop: { pin: 6 } }, { rangeSensors: kinds }),
      plant,
    );
    plant.range = (sensor) => [1.25, 0.3][sensor];
    expect(bench.drive(0.1, 0.1, 300).report().battery / 1000).toBeCloseTo(7.4, 1);
    const ranges = [0, 1].map((index) =>
      bench.heard.findLast((one) => one.kind === 'range' && one.sensor === index),
    );
    expect(ranges).toMatchObject([
      { range: expect.closeTo(1250, -1.3) },
      { range: expect.closeTo(300, -1.3) },
    ]);

    plant.emergencyStop = true;
    expect(bench.run(10).board.duty).toEqual(CUT);
    plant.emergencyStop = false;
    expect(bench.report().state).toBe('emergency');
  });

  it.each([
    ['uno', 5],
    ['nano', 4.65],
    ['mega', 4.8],
  ])('reads the battery of the %s within 1% on a supply of %f V', (type, supply) => {
    const { bench, board } = armedAvr(modelWith({ type, encoders: undefined }, { encoders: undefined }));
    board.running.chip.supply = supply;
    expect(Math.abs(bench.run(300).report().battery / 7400 - 1)).toBeLessThan(0.01);
  });

  it.each(['emulated-uno', 'emulated-mega'])(
    'of %s starts afresh when its main loop hangs, disarmed',
    (rig) => {
      const { bench, board } = armedAvr(loadRig(rig).robots[0].model);
      const { bootId } = bench.drive(0.2, 0.2, 200).report();
      board.block(5);
      expect(bench.run(110).board.duty).toEqual(CUT);
      expect(bench.run(300).report()).toMatchObject({ state: 'unconfigured', bootId: (bootId + 1) >>> 0 });
    },
  );
});

describe('the Mega image', () => {
  const onMega = (board: object, robot?: object) =>
    modelWith({ ...loadRig('emulated-mega').robots[0].model.board, ...board }, robot);
  const inTwos = (pins) => pins.flatMap((pin, at) => (at % 2 ? [] : [[pin, pins[(at + 1) % pins.length]]]));

  it.each(inTwos(PINS.mega.pwm.filter((pin) => pin !== 13)))('pulses pins %s and %s', (left, right) => {
    const motorDriver = { type: 'pwm-dir', left: { pwm: left, dir: 30 }, right: { pwm: right, dir: 'A15' } };
    const { bench } = armedAvr(onMega({ motorDriver, encoders: undefined }, { encoders: undefined }));
    const { duty } = bench.send({ kind: 'driveRaw', left: 3000, right: -6000 }).run(150).board;
    expect(duty).toEqual({ left: expect.closeTo(0.3, 1.7), right: expect.closeTo(-0.6, 1.7) });
    expect(bench.run(100).board.duty).toEqual(CUT);
  });

  it.each(inTwos(PINS.mega.interrupt))('counts each edge on pins %s and %s', (left, right) => {
    const { bench } = armedAvr(onMega({ encoders: { left: { a: left }, right: { a: right } } }));
    for (const side of SIDES) {
      bench.plant.countOffset[side] += 21;
      expect(Math.abs(bench.run(10).report()[`${side}Count`])).toBe(21);
    }
  });

  it('reads both banks of analogue inputs, an echo and the stop switch', () => {
    const rangeSensors = [
      { type: 'hc-sr04', trigger: 49, echo: 50 },
      { type: 'gp2y0a21', pin: 'A7' },
    ];
    const board = { rangeSensors, battery: { pin: 'A9', divider: 3 }, emergencyStop: { pin: 41 } };
    const { bench } = armedAvr(
      onMega(board, { rangeSensors: [{ kind: 'ultrasonic' }, { kind: 'infrared' }] }),
    );
    bench.plant.range = (sensor) => [1.25, 0.3][sensor];
    expect(bench.run(150).report().battery / 1000).toBeCloseTo(7.4, 1);
    const rangeOf = (index) =>
      bench.heard.findLast((one) => one.kind === 'range' && one.sensor === index).range;
    expect([0, 1].map(rangeOf)).toEqual([expect.closeTo(1250, -1.3), expect.closeTo(300, -1.3)]);
    bench.plant.emergencyStop = true;
    expect(bench.report().state).toBe('emergency');
  });
});

describe('pins in a rig file', () => {
  it.each([
    [
      { motorDriver: { ...DRIVERS['PWM and direction'], left: { pwm: 13, dir: 7 } } },
      /rig\.yaml:\d+:\d+: .*PWM/,
    ],
    [
      { battery: { pin: 'A0', divider: 3 }, emergencyStop: { pin: 9 } },
      /rig\.yaml:\d+:\d+: .*(already|twice)/,
    ],
    [{ type: 'mega' }, /Pin 4 of the mega .* interrupt\. Use one of 13, 18, 19/],
    [{ type: 'uno-r4' }, /no image for "uno-r4".*Arduino library/],
    [{ type: 'Nano Every' }, /no image for "Nano Every"/],
  ])('are checked', (board, message) => {
    expect(() => modelWith(board)).toThrow(message);
  });
});

import { describe, expect, it } from 'vitest';
import { pathOf } from '../../src/calibrate/odometry/leg.js';
import { readOdometry } from '../../src/calibrate/recordings/index.js';
import { fitMotorFile, fitOdometryFiles } from '../../src/commands/fit/files.js';
import { refusal, scratchFolder } from '../config/files.js';

const { save } = scratchFolder();
const HEADER = 'x,y,heading,left,right\n';
const read = (text: string) => readOdometry(save('drive.csv', text), 100)[0];

describe('a table of poses', () => {
  it('is the same with and without quotes, and with totals or counts', () => {
    const plain = read(`${HEADER}0,0,0,0,0\n0.1,0,0,50,50\n0.1,0,0.5,25,75\n`);
    expect(read(`"A\n\ndrive"\n${HEADER}0,0,0,0,0\n"0.1",0,0,50,50\n,,\n 0.1 ,0,0.5,25,75`)).toEqual(plain);
    for (const { runs } of [plain, read(`${HEADER}0,0,0,0,0\n0.1,0,0,50,50\n0.1,0,0.5,-25,25\n`)])
      expect(runs[0].steps.map(({ left }) => (left / Math.PI).toFixed(3))).toEqual(['1.000', '-0.500']);
  });

  it.each([
    ['(millimetres)', 0.001],
    ['in centimeters', 0.01],
    ['in m', 1],
    ['in ft', 0.3048],
    ['(in)', 0.0254],
  ])('takes "x %s" for %d m', (unit, metres) => {
    const { runs } = read(`x ${unit},y ${unit},heading,left,right\n0,0,0,0,0\n1,0,0,50,50\n`);
    expect(runs[0].poses[1].x).toBe(metres);
  });

  it('keeps its line numbers past quotes and millions of empty rows', () => {
    const text = `"A\ndrive"\n${HEADER}0,0,0,0,0${'\n'.repeat(5e6)}0,0,0,0\n`;
    expect(refusal(() => read(text))).toContain(':5000004:5: The "right (ticks)" value is missing.');
  });

  it.each([
    ['digits', `${HEADER}0,0,0,0,0\n0,${'1'.repeat(200_000)}x,0,0,0\n`],
    ['spaces', `${HEADER.replaceAll(',', ' ')}0 0 0 0 0\n0${' '.repeat(500_000)}x 0 0 0\n`],
  ])('is refused for a bad cell after a long run of %s', (_, text) => {
    expect(refusal(() => read(text))).toMatch(/:3:2: .* which is not a number/);
  });

  it.each([
    ['x,y,haeding,left,right\n0,0,0,0,0\n', 'Is "haeding" meant to be "heading"?'],
    ['robots:\n  - lidar:\n      x: 10 mm\n', 'This is not a table of figures.'],
    ['{ "test": "Drivetrain", "slow-forward": [] }', 'This JSON has no tuples'],
  ])('is refused as %j', (text, message) => {
    expect(refusal(() => read(text))).toContain(message);
  });

  function drive(perMetre, unit = '') {
    const wheels = { wheelDiameter: { left: 0.06, right: 0.06 }, track: 0.15 };
    const steps = Array.from({ length: 200 }, (_, at) => ({ left: at % 100 < 50 ? 0.2 : -0.2, right: 0.2 }));
    const rows = pathOf(steps, wheels).map(({ x, y, heading }, at) =>
      [x * perMetre, y * perMetre, heading, steps[at - 1]?.left ?? 0, 0.2].join(','),
    );
    return save(
      `drive-${perMetre}.csv`,
      `x${unit},y${unit},heading,left (rad),right (rad)\n${rows.join('\n')}`,
    );
  }

  it.each([
    [1, ''],
    [1000, ' (mm)'],
  ])('is fitted in units of 1/%d m, headed "x%s"', (perMetre, unit) => {
    expect(fitOdometryFiles([drive(perMetre, unit)]).json.track).toBeCloseTo(0.15, 6);
  });

  it.each([
    [1000, '', '150'],
    [100, '', '15'],
    [1 / 0.0254, '', '5.91'],
    [1, ' (cm)', '0.0015'],
  ])('is refused in units of 1/%d m, headed "x%s"', (perMetre, unit, track) => {
    const message = refusal(() => fitOdometryFiles([drive(perMetre, unit)]));
    expect(message).toContain(`The track comes out as ${track} m`);
    expect(message).toMatch(/read as metres.* "x \(mm\)"/);
  });

  it('is refused as a test if its unit is not that of the fit', () => {
    expect(refusal(() => fitOdometryFiles([drive(1)], { test: [drive(100)] }))).toMatch(
      /drive-100.csv: .* not in the same unit/,
    );
  });
});

describe('counters that wrap', () => {
  const TICKS = 1000;
  const steps = Array.from({ length: 1500 }, (_, at) => ({ left: at % 300 < 200 ? 90 : -60, right: 70 }));
  const wheels = { wheelDiameter: { left: 0.06, right: 0.062 }, track: 0.15 };
  const radians = (ticks) => (2 * Math.PI * ticks) / TICKS;
  const poses = pathOf(
    steps.map(({ left, right }) => ({ left: radians(left), right: radians(right) })),
    wheels,
  );
  const modulo = (value, period) => ((value % period) + period) % period;

  it.each([
    ['unsigned 16 bits', (total) => modulo(total + 60_000, 2 ** 16)],
    ['signed 16 bits', (total) => (total << 16) >> 16],
    ['signed 32 bits', (total) => (total + 2 ** 31 - 5000) | 0],
    ['8 bits', (total) => total & 255],
    ['one turn', (total) => modulo(total, TICKS)],
  ])('at %s give the wheels that drove', (_, counter) => {
    const total = { left: 0, right: 0 };
    const rows = poses.map(({ x, y, heading }, at) => {
      for (const side of ['left', 'right']) total[side] += steps[at - 1]?.[side] ?? 0;
      return [x, y, heading, counter(total.left), counter(total.right)].join(',');
    });
    const { json } = fitOdometryFiles([save('wraps.csv', HEADER + rows.join('\n'))], { ticksPerTurn: TICKS });
    expect([json.leftDiameter, json.rightDiameter, json.track].map((size) => size.toFixed(4))).toEqual([
      '0.0600',
      '0.0620',
      '0.1500',
    ]);
  });

  it('are not seen in a few long legs there and back', () => {
    const { runs } = read(`${HEADER}0,0,0,0,0\n1,0,0,3000,3000\n0,0,0,0,0\n0,0,1,-100,100\n`);
    expect(runs[0].steps.map(({ right }) => Math.round((50 * right) / Math.PI))).toEqual([3000, -3000, 100]);
  });
});

describe('a sweep with a command for each wheel', () => {
  const speed = (pwm, deadBand) => Math.sign(pwm) * Math.max(0, Math.abs(pwm) - deadBand);
  const rows = Array.from({ length: 51 }, (_, at) => 10 * at - 250).map((pwm) =>
    [pwm, -pwm, speed(pwm, 40), speed(-pwm, 80)].join(','),
  );

  it.each(['left_pwm,right_pwm,left_rpm,right_rpm', 'pwmL,pwmR,rpmL,rpmR', 'Cmd Left,Cmd Right,Left,Right'])(
    'has each fitted to its own, under %s',
    (header) =>
      expect(fitMotorFile(save('sweep.csv', [header, ...rows].join('\n'))).json).toMatchObject({
        left: { deadBand: { backward: -40, forward: 40 } },
        right: { deadBand: { backward: -80, forward: 80 } },
      }),
  );

  it('is refused if one wheel has none', () => {
    const file = save('sweep.csv', ['left_pwm,note,left_rpm,right_rpm', ...rows].join('\n'));
    expect(refusal(() => fitMotorFile(file))).toContain('There is no "right pwm" column');
  });
});

describe('a file of tuples', () => {
  const TUPLE = '{ "T": 0.8, "phi_l": 0.5, "phi_r": 0.5, "sm": [0.008, 0, 0] }\n';

  it('may have a title', () => {
    expect(read(`# Robot 3\n\n${TUPLE}${TUPLE}`)).toEqual(read(TUPLE + TUPLE));
  });

  it('has a misspelt key named, at its line', () => {
    expect(refusal(() => read(`Robot 3\n${TUPLE}${TUPLE.replace('phi_l', 'Phi_L')}`))).toContain(
      ':3:1: This is not a whole tuple. Is "Phi_L" meant to be "phi_l"?',
    );
  });
});

import { z } from 'zod';
import {
  header,
  lidarMount,
  MAX_ROBOTS,
  motorLag,
  quantity,
  robotId,
  track,
  voltage,
  wheelDiameter,
} from '../files/fields.js';
import type { DutyCurve } from './duty-curve.js';

const point = z.strictObject({
  duty: quantity('percentage', '0%', '100%', 'The PWM duty.'),
  speed: quantity('rate of turn', '0 rpm', '6000 rpm', "The wheel's steady speed at that duty."),
});

function checkCurve(points: DutyCurve, context: z.RefinementCtx): void {
  const refuse = (index: number, message: string): void =>
    context.addIssue({ code: 'custom', path: [index], message });
  points.forEach(({ duty, speed }, index) => {
    if (index === 0 && speed !== 0) {
      refuse(index, 'The first point marks the end of the dead band. Give it a speed of 0 rpm.');
    } else if (index > 0 && (duty <= points[index - 1].duty || speed <= points[index - 1].speed)) {
      refuse(
        index,
        'Duty and speed must both rise from point to point. Reorder the points, or remove this one.',
      );
    } else if (index === points.length - 1 && duty !== 1) {
      refuse(index, 'The last point is the top speed. Give it a duty of 100%.');
    }
  });
}

const curve = z.array(point).min(2).max(8).superRefine(checkCurve);
const fineCurve = z.array(point).min(2).max(64).superRefine(checkCurve);
const lags = z
  .array(z.strictObject({ duty: point.shape.duty, lag: motorLag }))
  .min(2)
  .max(64)
  .refine(
    (points) =>
      points.every(({ duty }, at) => (at === 0 ? duty === 0 : duty > points[at - 1].duty)) &&
      points.at(-1)?.duty === 1,
    'The duties must rise from 0% to 100%. Reorder the points, or add the ends.',
  );

const motor = z
  .strictObject({
    forward: curve.describe('Speed against duty, from the end of the dead band (0 rpm) to 100% duty.'),
    backward: curve.describe('The same curve for driving backward, with no minus signs.'),
    fine: z
      .strictObject({
        forward: fineCurve,
        backward: fineCurve,
        lags: lags.optional().describe("The motor's time constant at several duties, from 0% to 100%."),
        friction: quantity(
          'rate of turn',
          '0 rpm',
          '24000 rpm',
          'Coulomb friction, as a speed: at zero duty the wheel decays towards minus this speed, until it stops.',
        ).optional(),
      })
      .describe('A more detailed motor model, from which a twin of this robot is built.'),
    lag: motorLag,
  })
  .partial();

const link = z
  .strictObject({ delay: quantity('time', '0 ms', '1 s', 'The least time that a message takes, one way.') })
  .partial();

const wheels = z
  .strictObject({
    diameter: z
      .strictObject({ left: wheelDiameter, right: wheelDiameter })
      .partial()
      .describe('The effective diameter of each wheel, such as { left: 64.8 mm, right: 65.1 mm }.'),
    track,
  })
  .partial();

const motors = z
  .strictObject({
    voltage: voltage('The battery voltage at which the curves hold.'),
    coastTime: quantity(
      'time',
      '0 ms',
      '10 s',
      'The coasting distance after the motors are cut, divided by the speed at the cut.',
    ),
    left: motor.describe('The left motor.'),
    right: motor.describe('The right motor.'),
  })
  .partial();

const lidar = z
  .strictObject({
    ...lidarMount,
    link: link.describe("The lidar's link."),
    rangeScale: quantity(
      'percentage',
      '80%',
      '120%',
      'The range that the lidar reads, as a percentage of the true range.',
    ),
  })
  .partial();

const check = z.strictObject({
  distanceError: quantity('percentage', '0%', '100%', 'The error in distance over the straight runs.'),
  turnError: quantity('percentage', '0%', '100%', 'The error in angle over the spins.'),
});

const game = z.strictObject({
  millimetresPerUnit: z.number().describe("The rig's scale."),
  tick: quantity('time', '0 ms', '60 s', "The rig's tick, at which the PWM holds."),
  fastestTick: quantity(
    'time',
    '0 ms',
    '1000 s',
    'The shortest tick in which the robot can follow motor values up to 10.',
  ),
  pwm: z
    .array(z.strictObject({ motor: z.number(), left: z.number(), right: z.number() }))
    .describe("Each wheel's PWM, out of 255, for each motor value."),
});

const robot = z.strictObject({
  id: robotId,
  wheels: wheels.optional().describe('The effective wheel diameters and track.'),
  motors: motors.optional().describe('How the motors respond to duty, with the robot on the floor.'),
  link: link.optional().describe("The board's link."),
  lidar: lidar.optional().describe("The lidar's measured mounting pose, delay and range scale."),
  origin: z
    .record(z.string(), z.string().optional())
    .optional()
    .describe('Where each figure came from, with one standard deviation.'),
  check: check.optional().describe('The errors on the check run, which is held out of the fit.'),
  game: game.optional().describe('The result in game units, for information only. twinrig does not use it.'),
});

export const calibrationSchema = z
  .strictObject({
    ...header,
    note: z.string().optional().describe('Anything that a reader should know.'),
    robots: z.array(robot).min(1).max(MAX_ROBOTS).describe('The robots, each starting with "- id: NAME".'),
  })
  .meta({
    title: 'twinrig calibration file',
    description: "The measured parameters of a set of robots. A figure left out keeps the rig file's value.",
  });

export type Measured = z.output<typeof robot>;

import type { DirectDrive } from '../bridge/direct-drive.js';
import type { Wiring } from '../config/board-schema.js';
import type { RobotModel } from '../config/model.js';
import { isSingleChannel } from '../config/model.js';
import { HardwareError } from '../core/errors.js';
import { bySide, SIDES, type Side, type Wheels } from '../core/kinematics.js';
import type { Robot } from '../core/robot.js';
import type { Duty, Metres, Seconds } from '../core/units.js';

/** The duties of successive pulses. The last is above any dead band. */
const PULSE_DUTIES: readonly Duty[] = [0.6, 0.75, 0.9];
/** So short that a board does not report a miswired wheel as stalled or reversed. */
const PULSE_DURATION: Seconds = 0.3;
const PAUSE: Seconds = 0.5;
/** Less than this fraction of a wheel's turn may be just an encoder flickering. */
const MIN_TURNS = 0.1;

/** What somebody saw while one output was driven. */
export interface WheelMotion {
  readonly wheel: Side;
  readonly backward: boolean;
}

/** Runs `pulse`, as often as it likes, and says what moved. Encoders cannot tell left from right. */
export type WheelObserver = (pulse: () => Promise<void>) => Promise<WheelMotion | undefined>;

/** The encoder input that counted while one output was driven forward, and whether it counted down. */
export interface Counter {
  readonly input: Side;
  readonly down: boolean;
}

/** How one wheel is wired: the output that drives it, which way that turns it, and its encoder, if it has one. */
interface WheelWiring {
  readonly output: Side;
  readonly backward: boolean;
  readonly counter?: Counter;
}

/** The rig file's corrections for wheels that are wired like this. A single-channel encoder has no sign to reverse. */
export function correctionsFor({ left, right }: Wheels<WheelWiring>, model: RobotModel): Wiring {
  const isReversed = ({ counter, backward }: WheelWiring): boolean =>
    counter !== undefined && !isSingleChannel(model) && counter.down !== backward;
  return {
    swapMotors: left.output === 'right',
    swapEncoders: left.counter?.input === 'right',
    reverseLeftMotor: left.backward,
    reverseRightMotor: right.backward,
    reverseLeftEncoder: isReversed(left),
    reverseRightEncoder: isReversed(right),
  };
}

/** Finds the corrections for a robot that is connected with none, and has its wheels in the air. */
export async function findWiring(
  robot: Robot,
  direct: DirectDrive,
  model: RobotModel,
  observer: WheelObserver,
): Promise<Wiring> {
  const fail = (problem: string): never => {
    throw new HardwareError(`Robot "${model.id}": ${problem}`);
  };
  const wheels: Partial<Record<Side, WheelWiring>> = {};
  for (const output of SIDES) {
    let travel: Wheels<Metres> | undefined;
    const seen = await observer(async () => {
      travel = await pulse(robot, direct, output);
    });
    if (!seen)
      return fail(
        `no wheel turns on the ${output} output. Check the motors' power, and that output's pins and wires.`,
      );
    if (wheels[seen.wheel])
      fail(`both outputs turn the ${seen.wheel} wheel. Check the motor driver's pins, and try again.`);
    const counter =
      travel &&
      (counterOf(travel, model) ??
        fail(
          `the ${seen.wheel} wheel turns, but neither encoder clearly counts it. Check its encoder's power and pins.`,
        ));
    wheels[seen.wheel] = { output, backward: seen.backward, counter };
  }
  const { left, right } = wheels as Required<typeof wheels>;
  if (left.counter && left.counter.input === right.counter?.input)
    fail(`the ${left.counter.input} input counts both wheels. Check the encoders' pins.`);
  return correctionsFor({ left, right }, model);
}

/** Returns what each input counted, if there are encoders. */
async function pulse(robot: Robot, direct: DirectDrive, output: Side): Promise<Wheels<Metres> | undefined> {
  await direct.arm();
  const counts: Wheels<Metres>[] = [];
  const counting = robot.samples$.subscribe((sample) => {
    if (sample.kind === 'wheels' && sample.travel) counts.push(sample.travel);
  });
  try {
    for (const duty of PULSE_DUTIES) {
      await direct.power(
        bySide((side) => (side === output ? duty : 0)),
        PULSE_DURATION,
      );
      await direct.coast(PAUSE);
    }
  } finally {
    counting.unsubscribe();
    robot.stop();
  }
  return counts.length === 0
    ? undefined
    : bySide((side) => counts[counts.length - 1][side] - counts[0][side]);
}

/** The one input that clearly counted, if there is one. */
function counterOf(travel: Wheels<Metres>, model: RobotModel): Counter | undefined {
  const [input, other] = SIDES.toSorted((a, b) => Math.abs(travel[b]) - Math.abs(travel[a]));
  const minTravel = Math.max(MIN_TURNS * Math.PI * model.wheelDiameter[input], 3 * Math.abs(travel[other]));
  return Math.abs(travel[input]) < minTravel ? undefined : { input, down: travel[input] < 0 };
}

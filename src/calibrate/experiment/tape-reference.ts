import { DEGREE, type Pose, unwrapAngle, wrapAngle } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import type { ReferenceSensor, Shape } from './trial.js';

export const TAPE_ERROR = { position: 0.002, heading: DEGREE };

/** The person who stands by the robot. */
export interface Operator {
  /** Puts the robot in the middle of a clear circle this wide. */
  place(diameter: Metres): Promise<void>;
  /** Marks where the robot stands and which way it faces. */
  mark(): Promise<void>;
  /** Measures one coordinate of the robot's pose relative to the mark. `expected` is the value by odometry. */
  measure(part: keyof Pose, expected: number): Promise<number>;
  /** Measures the straight-line distance from the mark. `expected` is the value by the lidar. */
  tape(expected: Metres): Promise<Metres>;
}

/** A person with a tape measure and a protractor. */
export class TapeReference implements ReferenceSensor {
  readonly name = 'tape';
  readonly noise = { ...TAPE_ERROR, aim: TAPE_ERROR.heading };

  constructor(private readonly operator: Operator) {}

  async begin(): Promise<undefined> {
    await this.operator.mark();
  }

  async measure(expected: Pose, shape: Shape): Promise<Partial<Pose>> {
    const { operator } = this;
    const place =
      shape === 'spin'
        ? {}
        : { x: await operator.measure('x', expected.x), y: await operator.measure('y', expected.y) };
    const angle = await operator.measure('heading', wrapAngle(expected.heading));
    await operator.mark();
    return { ...place, heading: unwrapAngle(angle, expected.heading) };
  }
}

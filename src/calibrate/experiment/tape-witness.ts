import { DEGREE, type Pose, unwrapAngle, wrapAngle } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import type { Shape, Witness } from './trial.js';

export const TAPE_ERROR = { position: 0.002, heading: DEGREE };

/** Whoever stands by the robot. */
export interface Assistant {
  /** Puts the robot in the middle of a clear circle this wide. */
  place(diameter: Metres): Promise<void>;
  /** Marks where the robot stands and which way it faces. */
  mark(): Promise<void>;
  /** One part of its pose as seen from the mark. `expected` is what its wheels say. */
  measure(part: keyof Pose, expected: number): Promise<number>;
}

/** A person with a tape measure and a protractor. */
export class TapeWitness implements Witness {
  readonly name = 'tape';
  readonly noise = { ...TAPE_ERROR, aim: TAPE_ERROR.heading };

  constructor(private readonly assistant: Assistant) {}

  async begin(): Promise<undefined> {
    await this.assistant.mark();
  }

  async look(expected: Pose, shape: Shape): Promise<Partial<Pose>> {
    const { assistant } = this;
    const place =
      shape === 'spin'
        ? {}
        : { x: await assistant.measure('x', expected.x), y: await assistant.measure('y', expected.y) };
    const heading = unwrapAngle(
      await assistant.measure('heading', wrapAngle(expected.heading)),
      expected.heading,
    );
    await assistant.mark();
    return { ...place, heading };
  }
}

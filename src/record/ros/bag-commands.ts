import type { Twist } from '../../core/kinematics.js';
import type { Seconds } from '../../core/units.js';
import { fileError } from '../../files/user-file.js';
import type { Bag } from './bag.js';
import type { SurveyedTopic } from './survey.js';

export interface BagCommand extends Twist {
  /** When the recorder received it, since a Twist has no stamp. */
  readonly time: Seconds;
  /** The commanded velocity to the left, which a differential drive cannot follow. */
  readonly sideways: number;
}

export function* commandsIn(bag: Bag, { name, type }: SurveyedTopic): Generator<BagCommand> {
  for (const message of bag.messages((topic) => topic.name === name && topic.type === type)) {
    const { linear, angular } =
      type === 'geometry_msgs/TwistStamped' ? message.as(type).twist : message.as('geometry_msgs/Twist');
    if (!Number.isFinite(linear.x + angular.z))
      throw fileError(
        bag.name,
        `The command on ${name} at ${message.logTime.toFixed(3)} s is not a number. Follow the odometry, with --as path.`,
      );
    yield { time: message.logTime, forward: linear.x, turn: angular.z, sideways: linear.y };
  }
}

import type { RobotModel } from '../rig/model.js';
import type { Board } from '../twin/board.js';
import { FirmataStandIn } from '../twin/stand-ins/firmata.js';
import { RosArduinoBridgeStandIn } from '../twin/stand-ins/ros-arduino-bridge.js';

/** What a twin runs in place of other people's firmware. twinrig's own needs no stand-in. */
export function standInFor({ board }: RobotModel): Board | undefined {
  if (board?.firmware === 'firmata') return new FirmataStandIn(board);
  if (board?.firmware === 'ros-arduino-bridge') return new RosArduinoBridgeStandIn(board.rawPwm === true);
  return undefined;
}

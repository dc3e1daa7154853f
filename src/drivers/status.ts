// What the drivers for twinrig's firmware and for hosted boards share in reporting a robot's status.

import type { BehaviorSubject } from 'rxjs';
import type { RobotModel } from '../config/model.js';
import type { RobotPhase, RobotStatus } from '../core/robot.js';

/** Emits `status` if it is a change. Returns the phase after that, since a subscriber may have stopped the robot. */
export function publishStatus(status$: BehaviorSubject<RobotStatus>, status: RobotStatus): RobotPhase {
  const last = status$.value;
  if (status.phase !== last.phase || status.problem !== last.problem) status$.next(status);
  return status$.value.phase;
}

export function inEmergencyStop({ id, board }: RobotModel): string {
  const pin = board?.emergencyStop?.pin;
  const release = pin === undefined ? '' : ` and that its switch on pin ${pin} is wired and released`;
  return `Robot "${id}" is in an emergency stop. Make sure that it is safe${release}, then run again with --clear-emergency-stop.`;
}

export function batteryLow({ battery }: RobotModel): string {
  return `the battery is below its minimum of ${battery.minimum} V. Charge or replace it.`;
}

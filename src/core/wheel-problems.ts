import type { Side } from './kinematics.js';

export function wheelStalled(side: Side): string {
  return `the ${side} wheel is driven but does not turn. Free it, and check the motors' power and the ${side} motor's and encoder's wires.`;
}

export function wheelReversed(side: Side): string {
  return `the ${side} wheel turns the wrong way. Put the robot's wheels in the air and run "twinrig wiring", which finds the crossed wires and corrects the rig file.`;
}

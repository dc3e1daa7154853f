import { DirectDrive } from '../../../bridge/direct-drive.js';
import { statusOf } from '../../../bridge/handshakes.js';
import type { RigRobot } from '../../../config/rig.js';
import { HardwareError } from '../../../core/errors.js';
import type { MetresPerSecond, Seconds } from '../../../core/units.js';
import { withRobot } from '../../../session/one-robot.js';
import type { RigSession } from '../../../session/session.js';
import type { SetupContext } from '../context.js';
import type { Step } from '../step.js';

const PRESS_TIMEOUT: Seconds = 15;
const SPEED: MetresPerSecond = 0.1;

export const stopSwitch: Step = {
  title: 'The stop switch',
  perRobot: true,
  applies: ({ twin, model }) => !twin && model.board?.emergencyStop !== undefined,

  async run(setup, robot) {
    const { dialogue, rig, session: options } = setup;
    await dialogue.request(
      `Keep the wheels of robot "${robot.id}" in the air. They will turn for up to ${PRESS_TIMEOUT} s: press its stop switch while they do.`,
    );
    const stopped = await withRobot(rig, { ...robot, lidar: undefined }, options, (session) =>
      session.time.until(turnUntilStopped(session)),
    );
    if (!stopped)
      throw new HardwareError(
        `Robot "${robot.id}" saw no press of its stop switch. Check the switch's pin and wires.`,
      );
    await dialogue.request(
      'The board has latched its emergency stop. Release the switch, to have that cleared.',
    );
    await clearStops(setup, [robot]);
    if (await dialogue.confirm('Did the wheels stop as you pressed it?', true)) return 'It stops the wheels.';
    throw new HardwareError(
      `Robot "${robot.id}" drove on after its board cut the motors. Switch it off, and check the motor driver's pins.`,
    );
  },
};

/** Returns whether an emergency stop came in time. */
async function turnUntilStopped({ robots: [robot], clock, options }: RigSession): Promise<boolean> {
  const direct = new DirectDrive(robot, clock, options.signal);
  await direct.arm();
  try {
    await direct.drive({ left: SPEED, right: SPEED }, PRESS_TIMEOUT);
    return false;
  } catch (error) {
    if (statusOf(robot).phase === 'emergency') return true;
    throw error;
  }
}

/** Clears latched emergency stops. Call it only when the user has asked for that. */
export async function clearStops({ rig, session }: SetupContext, robots: readonly RigRobot[]): Promise<void> {
  for (const robot of robots)
    await withRobot(
      rig,
      { ...robot, lidar: undefined },
      { ...session, clearEmergencyStop: true },
      async () => {},
    );
}

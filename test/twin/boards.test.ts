import { lastValueFrom, take, tap } from 'rxjs';
import { expect, it } from 'vitest';
import { DirectDrive } from '../../src/bridge/direct-drive.js';
import { loadRig } from '../../src/config/load.js';
import { every } from '../../src/core/clock.js';
import { emptyRoom } from '../../src/session/empty-room.js';
import { RigSession } from '../../src/session/session.js';
import { rigFile, UNO_CAT } from '../support/rigs.js';

/** Holds each duty for 0.4 s, and returns what `look` sees at the end of each. */
async function driven(changes: object, duties: number[], look) {
  const rig = loadRig(rigFile([{ ...UNO_CAT, lidar: undefined, ...changes }], { calibration: undefined }));
  const session = await RigSession.open(rig, emptyRoom(rig.robots));
  const { robots, clock, twin } = session;
  const seen = [];
  let sample: unknown;
  robots[0].samples$.subscribe((one) => {
    if ('duty' in one) sample = one;
  });
  const drive = async () => {
    await new DirectDrive(robots[0], clock).arm();
    for (const duty of duties) {
      const send = () => robots[0].driveRaw({ left: duty, right: duty }, 0.12);
      await lastValueFrom(every(clock, 0.02).pipe(take(20), tap(send)));
      seen.push(look(twin, sample));
    }
  };
  await session.time.until(drive()).finally(() => session.disconnect());
  return seen;
}

it('an emulated L298N coasts with PWM on its enable pin, and brakes with PWM on its inputs', async () => {
  const onInputs = { type: 'l298n', left: { in1: 9, in2: 10 }, right: { in1: 6, in2: 11 } };
  const look = (twin) => ({ ...twin.robots[0].board.switching.left, speed: twin.truth(0).speed.left });
  const [enable] = await driven({}, [0.5], look);
  const [inputs] = await driven({ board: { ...UNO_CAT.board, motorDriver: onInputs } }, [0.5], look);
  expect([enable.brakesBetweenPulses, inputs.brakesBetweenPulses]).toEqual([false, true]);
  expect(enable.period).toBeCloseTo(0.001, 4);
  expect(Math.abs(enable.speed / inputs.speed - 1)).toBeGreaterThan(0.2);
});

it.each([true, false])(
  'one channel cannot tell a wheel that is pushed back (emulator: %s)',
  async (emulator) => {
    const board = { ...UNO_CAT.board, encoders: { left: { a: 2 }, right: { a: 3 } } };
    // Reversed leads turn the wheels backward while the firmware drives them forward.
    const twin = { flaws: 1, emulator, miswired: { reverseLeftMotor: true, reverseRightMotor: true } };
    const look = (body, sample) => [Math.sign(body.truth(0).speed.left), Math.sign(sample.travel.left)];
    expect(await driven({ board, twin }, [0.6], look)).toEqual([[-1, 1]]);
  },
);

it('a Firmata stand-in reads the battery on a pin that is given by its number', async () => {
  const { motorDriver, battery } = UNO_CAT.board;
  const volts = (pin) => {
    const board = {
      type: 'uno',
      firmware: 'firmata',
      acceptNoWatchdog: true,
      motorDriver,
      battery: { ...battery, pin },
    };
    return driven({ board, encoders: undefined, twin: { flaws: 1 } }, [0], (_, sample) => sample.battery);
  };
  const [byName] = await volts('A0');
  expect(byName).toBeGreaterThan(6);
  expect(await volts(14)).toEqual([byName]);
});

import { expect, it, onTestFinished } from 'vitest';
import { DirectDrive } from '../../src/bridge/direct-drive.js';
import { loadRig } from '../../src/config/load.js';
import { sleep } from '../../src/core/clock.js';
import { emptyRoom } from '../../src/session/empty-room.js';
import { RigSession } from '../../src/session/session.js';
import { mockRig } from '../../src/testing.js';
import { motors, openFloor } from '../support/maze-drills.js';
import { CAT, rigFile } from '../support/rigs.js';

const ONE = rigFile([{ ...CAT, lidar: undefined }]);

/** A twin whose link has been this slow from the start, so that the host cannot tell which way the time goes. */
async function behind(up: number, down: number) {
  const rig = loadRig(ONE);
  const session = await RigSession.open(rig, emptyRoom(rig.robots), { faulty: true });
  onTestFinished(() => session.disconnect());
  const [link] = session.faultyLinks.values();
  link.toDevice.impair({ kind: 'delay', share: 1, by: up });
  link.toHost.impair({ kind: 'delay', share: 1, by: down });
  return { session, direct: new DirectDrive(session.robots[0], session.clock) };
}

it.each([
  [0.08, 0.08],
  [0.16, 0],
  [0, 0.16],
])(
  'with %f s up and %f s down, a robot drives without a break, and stops within 250 ms of its host',
  async (up, down) => {
    const { session, direct } = await behind(up, down);
    const { time, twin, clock } = session;
    await time.until(direct.arm());
    await time.until(direct.drive({ left: 0.2, right: 0.2 }, 1));
    const from = twin.truth(0).pose.x;
    await time.until(direct.drive({ left: 0.2, right: 0.2 }, 3));
    expect(twin.truth(0).pose.x - from).toBeCloseTo(0.6, 1);
    session.robots[0].drive({ left: 0.2, right: 0.2 }, 0.12);
    const died = clock.now();
    let duty = {};
    clock.at(died + 0.25, () => ({ duty } = twin.truth(0)));
    await time.until(sleep(clock, 0.3));
    expect(duty).toEqual({ left: 0, right: 0 });
  },
);

it('a round trip of over 200 ms is named', async () => {
  const { session, direct } = await behind(0.11, 0.11);
  const driving = direct.arm().then(() => direct.drive({ left: 0.1, right: 0.1 }, 30));
  await expect(session.time.until(driving)).rejects.toThrow(/under 200 ms/);
});

it('a game keeps its pace when its link slows to a round trip of about 180 ms', async () => {
  const { report, warnings } = await mockRig({ rig: rigFile([CAT]), faults: ['delay,by=80ms'] }).play(
    'maze',
    {
      arena: openFloor(),
      bots: [{ act: () => motors(10, 10) }, 'still'],
      settings: { turns: 80 },
    },
  );
  expect(warnings).toEqual([]);
  expect(report.rigSeconds).toBeLessThan(4.4);
});

import { interval, map, take, tap } from 'rxjs';
import { loadRig } from '../../src/config/load.js';
import { openLoadedRig } from '../../src/session/open-rig.js';
import { startService } from '../../test/support/cli.js';
import { CAT, rigFile } from '../../test/support/rigs.js';
import { percentile, type Row } from '../row.js';

const COMMANDS = 2000;
const PERIOD_MS = 20;

/** A controller turns a robot on the spot, on the wall clock. The robot and its lidar are behind ptys. */
const row: Row = async () => {
  const emulator = await startService(['emulate', '--link', 'pty', '--rig', rigFile([CAT])]);
  const { rig, session } = await openLoadedRig(loadRig(emulator.ready.rig), {});
  const delays: number[] = [];
  let arrivedAt: number | undefined;
  // Listeners hear of a command once it has been written.
  session.activity$.subscribe(({ kind, action }) => {
    if (kind !== 'command' || action !== 'drive' || arrivedAt === undefined) return;
    delays.push(performance.now() - arrivedAt);
    arrivedAt = undefined;
  });
  await rig.robot().drive(
    interval(PERIOD_MS).pipe(
      take(COMMANDS),
      map((count) => ({ forward: 0, turn: Math.sin(count / 50) })),
      tap(() => (arrivedAt = performance.now())),
    ),
  );
  await rig.close();
  await emulator.stop();
  return [
    {
      work: "From a command's arrival to the write on the link, through openRig",
      value: percentile(delays, 0.99),
      unit: 'ms at p99',
      target: { atMost: 1 },
      detail: `${percentile(delays, 0.5).toFixed(2)} ms in the median, over ${delays.length} commands`,
    },
  ];
};
export default row;

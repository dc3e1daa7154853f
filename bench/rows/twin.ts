import { fileURLToPath } from 'node:url';
import { commandJson, nodeJson } from '../command.js';
import { percentile, type Row } from '../row.js';

const MUJOCO = fileURLToPath(new URL('../mujoco.js', import.meta.url));
const GAMES = [
  { command: 'play maze --rig twin', rounds: 7, atLeast: 2.5 },
  { command: 'play soccer --rig twin-soccer', rounds: 3, atLeast: 1 },
];

/** Each game runs as a user runs it: in a fresh process, on whatever cores there are. */
const row: Row = async () =>
  GAMES.map(({ command, rounds, atLeast }) => {
    const runs = Array.from({ length: rounds }, () => {
      const mujoco = nodeJson([MUJOCO], false);
      const { rigSeconds, wallSeconds } = commandJson(command.split(' '), false);
      return { mujoco, twin: rigSeconds / wallSeconds, rigSeconds };
    });
    const [twin, mujoco, rigSeconds] = ['twin', 'mujoco', 'rigSeconds'].map((key) =>
      percentile(
        runs.map((run) => run[key]),
        0.5,
      ),
    );
    return {
      work: command,
      value: twin / mujoco,
      unit: '× MuJoCo',
      target: { atLeast },
      detail: `${twin.toFixed(0)}× real time over ${rigSeconds.toFixed(0)} s of rig time, against ${mujoco.toFixed(0)}×; medians of ${rounds}`,
    };
  });
export default row;

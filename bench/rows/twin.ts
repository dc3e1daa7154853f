import { commandJson, nodeJson, ONE_CORE } from '../command.js';
import { percentile, type Row } from '../row.js';

const INDEX = JSON.stringify(new URL('../../dist/index.js', import.meta.url));
const speedOf = ({ rigSeconds, wallSeconds }): number => rigSeconds / wallSeconds;

/** The same game, for the fourth time in one process, when the compiler has nothing left to do. */
function warmSpeed(): number {
  const script = `const { playMaze } = await import(${INDEX}); let last; for (let n = 0; n < 4; n++) last = await playMaze({ rig: 'twin' }); console.log(JSON.stringify(last))`;
  return speedOf(nodeJson(['--input-type=module', '-e', script], true));
}

const row: Row = async () => {
  const [maze, soccer] = [
    ['maze', '--rig', 'twin'],
    ['soccer', '--rig', 'twin-soccer'],
  ].map((args) => [1, 2, 3].map(() => speedOf(commandJson(['play', ...args], true))));
  const detail = (runs: number[]): string => `the median of ${runs.map(Math.round).join(', ')}, ${ONE_CORE}`;
  return [
    {
      work: 'play maze --rig twin',
      value: percentile(maze, 0.5),
      unit: '× real time',
      target: { atLeast: 100 },
      detail: `${detail(maze)}; ${Math.round(warmSpeed())} once compiled`,
    },
    {
      work: 'play soccer --rig twin-soccer',
      value: percentile(soccer, 0.5),
      unit: '× real time',
      target: { atLeast: 50 },
      detail: detail(soccer),
    },
  ];
};
export default row;

import { commandJson, ONE_CORE } from '../command.js';
import type { Row } from '../row.js';

const TOURNAMENT = ['tournament', 'maze', '--bot', 'cat', '--bot', 'rat', '--games', '100'];

const row: Row = async () => {
  const [one, two] = [1, 2].map((jobs) => {
    const start = performance.now();
    commandJson([...TOURNAMENT, '--jobs', String(jobs)], jobs === 1);
    return (performance.now() - start) / 1000;
  });
  const detail = `100 maze games in ${two.toFixed(1)} s, against ${one.toFixed(1)} s with one job ${ONE_CORE}`;
  return [
    {
      work: 'A tournament on two cores',
      value: one / two,
      unit: '× one core',
      target: { atLeast: 1.7 },
      detail,
    },
  ];
};
export default row;

import { commandJson, ONE_CORE } from '../command.js';
import { mediansInTurn, type Row } from '../row.js';

const GAMES = 20;
const ROUNDS = 3;
const TOURNAMENT = `tournament maze --bot cat --bot rat --rig twin --games ${GAMES}`.split(' ');

function secondsWith(jobs: number): number {
  const start = performance.now();
  commandJson([...TOURNAMENT, '--jobs', String(jobs)], jobs === 1);
  return (performance.now() - start) / 1000;
}

const row: Row = async () => {
  const [one, two] = mediansInTurn(
    ROUNDS,
    () => secondsWith(1),
    () => secondsWith(2),
  );
  const detail = `${GAMES} maze games in ${two.toFixed(1)} s, against ${one.toFixed(1)} s with one job ${ONE_CORE}; medians of ${ROUNDS}`;
  return [
    {
      work: 'A tournament on twins, on two cores',
      value: one / two,
      unit: '× one core',
      target: { atLeast: 1.7 },
      detail,
    },
  ];
};
export default row;

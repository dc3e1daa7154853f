import { percent } from '../../core/format.js';
import type { LossCause } from './scoring.js';
import type { Standing } from './standings.js';
import type { Transfer } from './transfer.js';

/** With fewer wins than this to lose, the test cannot find a difference even if all are lost. */
const MIN_WINS = 6;

const EXPLANATIONS: Readonly<Record<LossCause, string>> = {
  sliding:
    'sliding along walls. Its simulated body slides where a robot is blocked, and it also loses in simulation with --set walls=stop',
  walls: 'being blocked at walls. It drives nearer to them than a robot may go',
  'keeping clear':
    'keeping clear. Robots must stay farther from each other, and from walls, than its simulated body does',
  limits: 'the speed or turn limits. It asks for more than they allow, and wins when each move is given time',
  lag: 'lag. It wins when each move is given time to finish',
  'sensor noise': "sensor noise. It wins on the same twins when it is given the simulation's rays",
  fault: 'a fault that stopped the robots',
  chance: 'chance. Other twins of the same rig win the same game',
  unknown: 'no single cause',
};

/** Sentences for a report: the verdict on one bot, and then one for each cause of its lost games. */
export function explainTransfer(standing: Standing & Transfer): [string, ...string[]] {
  const { bot, winRate, simulated, lost, gained, p, differs, causes, blocked } = standing;
  const odds = p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`;
  const changes = lost + gained > 0 ? ` It lost ${lost} of its wins and gained ${gained} (${odds}).` : '';
  const rates = `${percent(winRate)} won against ${percent(simulated.winRate)} in simulation.${changes}`;
  const verdict = (): string => {
    if (differs) return `${lost > gained ? 'loses' : 'survives, and does better'} on twins: ${rates}`;
    if (lost > gained) return `may do worse on twins: ${rates} That could be chance, so play more games.`;
    if (simulated.points === 0) return `has no win in simulation to carry over: ${rates}`;
    return `survives on twins${simulated.points < MIN_WINS ? ', though in few games' : ''}: ${rates}`;
  };
  const atWalls = ` A wall blocked it in ${percent(blocked)} of its turns.`;
  return [
    `${bot} ${verdict()}`,
    ...causes.map(
      ({ cause, games }) =>
        `${games} lost to ${EXPLANATIONS[cause]}.${cause === 'sliding' || cause === 'walls' ? atWalls : ''}`,
    ),
  ];
}

import { intelRun } from '../../test/support/intel.js';
import { percentile, type Row } from '../row.js';

const row: Row = async () => {
  if (!process.env.TWINRIG_DATASETS) {
    console.error('Skipped: localising on the Intel log. Set TWINRIG_DATASETS to run it.');
    return [];
  }
  const runs = [1, 2, 3].map(() => intelRun().millisecondsAScan);
  const detail = `the median of three passes over the log: ${runs.map((run) => run.toFixed(2)).join(', ')}`;
  const work = 'Localising on the Intel Research Lab log';
  return [{ work, value: percentile(runs, 0.5), unit: 'ms a scan', target: { atMost: 5 }, detail }];
};
export default row;

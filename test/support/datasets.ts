import { resolve } from 'node:path';

const folder = process.env.TWINRIG_DATASETS;

/** For `describe.runIf`: outside recordings and mazes are not part of the project. */
export const hasDatasets = Boolean(folder);

/** The path of a file in the TWINRIG_DATASETS folder. Call it inside a test. */
export function dataset(path: string): string {
  if (!folder) throw new Error('Set TWINRIG_DATASETS to the folder of the datasets.');
  return resolve(folder, path);
}

import { scratchFolder } from './scratch.js';

/** Workers are killed, not left to exit, so the main process owns their scratch space. */
export function setup() {
  process.env.TWINRIG_SCRATCH = scratchFolder();
}

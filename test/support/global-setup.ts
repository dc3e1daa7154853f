import { scratchFolder } from './scratch.js';

export function setup() {
  // Workers are killed, not left to exit, so the main process owns their scratch space.
  process.env.TWINRIG_SCRATCH = scratchFolder();
  // Node spends up to 0.1 s on extra certificates at every start. Only the install tests need them, for npm.
  process.env.TWINRIG_EXTRA_CA_CERTS = process.env.NODE_EXTRA_CA_CERTS ?? '';
  delete process.env.NODE_EXTRA_CA_CERTS;
}

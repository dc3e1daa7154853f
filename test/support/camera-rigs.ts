import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parse, stringify } from 'yaml';
import { bundledRig, loadRig } from '../../src/config/load.js';
import { requireLayout } from '../../src/vision/rig-layout.js';
import { startService } from './cli.js';
import { scratchFile } from './scratch.js';

const PATH = bundledRig('twin-camera');
export const LAYOUT = requireLayout(loadRig('twin-camera'));

/** A copy of `twin-camera`, after `edit` has had its way with the file's content. */
export function cameraRig(edit: (rig) => unknown = () => undefined): string {
  const rig = JSON.parse(JSON.stringify(parse(readFileSync(PATH, 'utf8'), { merge: true })));
  rig.calibration = resolve(dirname(PATH), rig.calibration);
  edit(rig);
  return scratchFile('rig.yaml', stringify(rig));
}

/** Its twins as devices behind a broker, and a rig file for them whose poses must come from the camera's page. */
export async function emulateUnderCamera(rig = 'twin-camera', ...flags: string[]) {
  const emulator = await startService(['emulate', '--rig', rig, '--link', 'mqtt', ...flags], { timeout: 0 });
  const file = parse(readFileSync(emulator.ready.rig, 'utf8'));
  writeFileSync(emulator.ready.rig, stringify({ ...file, tracker: { ...file.tracker, link: undefined } }));
  return { rig: emulator.ready.rig as string, stop: emulator.stop };
}

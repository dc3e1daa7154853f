import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { drawScenario } from '../../bench/campaign/scenario.js';
import { runTrial } from '../../bench/campaign/trial.js';
import { FIRMWARE } from '../../scripts/firmware-build.js';
import { build, WASM_IMAGE } from '../../scripts/firmware-images.js';
import { scratchFolder } from '../support/scratch.js';

/** The core, built with one piece of its source replaced. */
function mutant(file: string, sound: string, broken: string): Uint8Array {
  const folder = scratchFolder();
  for (const part of ['core', WASM_IMAGE.board])
    cpSync(join(FIRMWARE, part), join(folder, part), { recursive: true });
  const source = readFileSync(join(folder, 'core', file), 'utf8');
  expect(source).toContain(sound);
  writeFileSync(join(folder, 'core', file), source.replace(sound, broken));
  build({ ...WASM_IMAGE, flags: [...WASM_IMAGE.flags, '-w'] }, folder, folder);
  return readFileSync(join(folder, 'core.wasm'));
}

// Only the seeds that draw a fault which could show the removal are played, to be quick.
it.each([
  [
    'the watchdog',
    'unplug',
    /^watchdog/,
    'tr_core.c',
    'return (int32_t)(now - core->deadlines[core->deadline_slot]) >= 0;',
    'return false;',
  ],
  [
    'the timer behind the watchdog',
    'block',
    /^watchdog/,
    'tr_core.c',
    'if (is_overdue(core, tr_board_millis())) tr_board_set_duty(0, 0);',
    '',
  ],
  ['the expiry check', 'delay', /^expiry/, 'tr_commands.c', 'if (ahead <= 0) return TR_REFUSAL_EXPIRED;', ''],
  [
    'the checksum',
    'corrupt',
    /^(watchdog|expiry)/,
    'tr_frame.c',
    'tr_get(&checksum, CRC_BYTES) == crc32(packet->at, packet->left)',
    'true',
  ],
  ['the latch', 'emergency-stop', /^emergency stop/, 'tr_core.c', 'core->emergency = true;', ''],
])('the campaign catches the removal of %s', async (_, kind, breach, file, sound, broken) => {
  const core = mutant(file, sound, broken);
  const breaches: string[] = [];
  for (let seed = 1; seed <= 1000 && !breaches.some((text) => breach.test(text)); seed++) {
    if (drawScenario(seed).faults.some((fault) => fault.kind === kind))
      breaches.push(...(await runTrial(seed, 'wasm', core)).breaches);
  }
  expect(breaches).toContainEqual(expect.stringMatching(breach));
});

import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { FIRMWARE } from '../../scripts/firmware-build.js';
import {
  AVR_IMAGES,
  build,
  compilerOf,
  contentOf,
  PREBUILT,
  stampPath,
} from '../../scripts/firmware-images.js';
import { loadRig } from '../../src/config/load.js';
import { configurationOf } from '../../src/drivers/twinrig/configuration.js';
import { AvrBoard } from '../../src/twin/avr/board.js';
import { readIntelHex } from '../../src/twin/avr/image.js';
import { scratchFolder } from '../support/scratch.js';
import { Bench, CUT } from './bench.js';
import { modelOf, Plant } from './plant.js';

describe('with the AVR tools', () => {
  it.for(AVR_IMAGES)(
    'the sources build to the committed $files.0, given the same compiler',
    (image, { skip }) => {
      skip(!readFileSync(stampPath(image), 'utf8').startsWith(`${compilerOf(image)}\n`));
      const [folder, [hex]] = [scratchFolder(), image.files];
      build(image, folder);
      expect(contentOf(join(folder, hex)).equals(contentOf(join(PREBUILT, hex)))).toBe(true);
    },
  );

  it('the core installs as an Arduino library, and its example drives a twin', async () => {
    const [libraries, out] = [scratchFolder(), scratchFolder()];
    cpSync(join(FIRMWARE, 'core'), join(libraries, 'twinrig'), { recursive: true });
    execFileSync(
      'arduino-builder',
      [
        ...[
          '-compile',
          '-hardware',
          '/usr/share/arduino/hardware',
          '-hardware',
          '/usr/share/arduino-builder',
        ],
        ...['-tools', '/usr/bin', '-fqbn', 'arduino:avr:uno', '-libraries', libraries, '-build-path', out],
        ...['-prefs', 'compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__'],
        join(libraries, 'twinrig/examples/OwnSketch/OwnSketch.ino'),
      ],
      { stdio: 'pipe' },
    );
    const flash = readIntelHex(readFileSync(join(out, 'OwnSketch.ino.hex'), 'utf8'));
    const board = new AvrBoard({ model: loadRig('emulated-uno').robots[0].model, flash });
    const { bootId, time } = new Bench(new Plant(), 0, board).run(60).report();
    const bench = new Bench(new Plant(), time - 20, board, bootId);
    for (const command of [{ kind: 'open' } as const, ...configurationOf(modelOf(), 'fixed')])
      bench.send(command).run(15);
    const { speed } = bench.arm().run(20).drive(0.2, -0.2, 1000).plant;
    expect(speed).toEqual({ left: expect.closeTo(0.2, 1.5), right: expect.closeTo(-0.2, 1.5) });
    expect(bench.run(250).board.duty).toEqual(CUT);
  });
});

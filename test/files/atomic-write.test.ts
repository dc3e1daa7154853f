import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, it } from 'vitest';
import { writeAtomically } from '../../src/files/atomic-write.js';
import { scratchFile } from '../support/scratch.js';

// Windows lets only an administrator make one.
it.skipIf(process.platform === 'win32')(
  'replaces the file behind a symbolic link, and leaves no draft',
  () => {
    const [file, link] = [scratchFile('rig.yaml', 'old'), scratchFile('link.yaml')];
    symlinkSync(file, link);
    writeAtomically(link, 'new');
    expect([readFileSync(file, 'utf8'), lstatSync(link).isSymbolicLink()]).toEqual(['new', true]);
    expect(readdirSync(dirname(file))).toEqual(['rig.yaml']);
  },
);

it('keeps the old content when the write fails', () => {
  const file = scratchFile('rig.yaml', 'old');
  expect(() => writeAtomically(file, undefined)).toThrow(`${file}: cannot be written`);
  expect([readFileSync(file, 'utf8'), readdirSync(dirname(file))]).toEqual(['old', ['rig.yaml']]);
});

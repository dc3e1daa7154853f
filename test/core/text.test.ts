import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { millimetres, percent } from '../../src/core/format.js';
import { commandLine } from '../../src/core/shell.js';

it.skipIf(process.platform === 'win32')('a shell reads a printed command back word for word', () => {
  const words = ['my rigs/$HOME.yaml', "it's", 'name=a b', '"`true`"', 'C:\\rig', '', 'plain'];
  const printed = execFileSync('sh', ['-c', commandLine(['printf', '%s\\n', ...words])], {
    encoding: 'utf8',
  });
  expect(printed.split('\n').slice(0, -1)).toEqual(words);
});

it('a command for Windows has double quotes, and keeps its backslashes', () => {
  expect(commandLine(['C:\\rigs\\a.yaml', 'C:\\my rigs\\a.yaml'], 'win32')).toBe(
    'C:\\rigs\\a.yaml "C:\\my rigs\\a.yaml"',
  );
});

it('a figure that rounds to zero has no minus sign', () => {
  expect([millimetres(-1e-5, 1), millimetres(-1e-5), percent(-1e-4)]).toEqual(['0.0 mm', '0 mm', '0%']);
});

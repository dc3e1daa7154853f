import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { importProblems } from '../../scripts/import-rules.js';
import { scratchFolder } from '../support/scratch.js';

it('names each import of the twin from above the link, even of types or at run time', () => {
  const root = scratchFolder();
  const files = {
    'tsconfig.json': '{ "compilerOptions": { "module": "nodenext", "types": [] }, "include": ["src"] }',
    'src/twin/truth.ts': 'export type Truth = number;',
    'src/bridge/peek.ts': "import type { Truth } from '../twin/truth.js';",
    'src/control/peek.ts': "export const peek = () => import('../twin/truth.js');",
    'src/runtime/judge.ts': "import '../twin/truth.js';",
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  expect(importProblems(root).sort()).toEqual([
    'src/bridge/peek.ts imports src/twin/truth.ts, but bridge may not import twin.',
    'src/control/peek.ts imports src/twin/truth.ts, but control may not import twin.',
  ]);
});

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { advance } from '../../src/core/kinematics.js';

it("the suites run the build as it is shipped, and not as vitest's loader would rewrite it", () => {
  const built = readFileSync(new URL('../../dist/core/kinematics.js', import.meta.url), 'utf8');
  expect(built).toContain(String(advance));
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { JSON_SCHEMAS } from './json-schemas.js';
import { ROOT } from './project.js';

for (const [path, schema] of Object.entries(JSON_SCHEMAS)) {
  writeFileSync(join(ROOT, path), `${JSON.stringify(schema, null, 2)}\n`);
}

// Runs the row whose file is the argument, and sends its figures to bench/main.ts.
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Row } from './row.js';

register('./use-build.js', import.meta.url);
const { default: row }: { default: Row } = await import(pathToFileURL(process.argv[2]).href);
process.send?.(await row(), () => process.exit());

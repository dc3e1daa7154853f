// Runs the row whose file is the argument, and sends its figures to bench/main.ts.
import './use-build.js';
import { pathToFileURL } from 'node:url';
import type { Row } from './row.js';

const { default: row }: { default: Row } = await import(pathToFileURL(process.argv[2]).href);
process.send?.(await row(), () => process.exit());

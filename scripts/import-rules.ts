import { spawnSync } from 'node:child_process';
import { TSC } from './project.js';

/** Each part of src/ may import only those before it. */
const LAYERS = [
  'core',
  'files',
  'plugins',
  'games',
  'protocol',
  'links',
  'maps',
  'config',
  'record',
  'vision',
  'bots',
  'drivers',
  'twin',
  'control',
  'bridge',
  'session',
  'match',
  'calibrate',
  'console',
  'commands',
  'index.ts',
  'testing',
  'testing.ts',
  'cli',
];
/** These must work on real robots as they do on twins, so they may know nothing of the twin. */
const ABOVE_THE_LINK = ['control', 'bridge', 'calibrate'];

/** Each import against the order, and each circle of imports, in the TypeScript project at `root`. */
export function importProblems(root: string): string[] {
  const importers = importersByFile(root);
  if (![...importers.values()].some((files) => files.length > 0))
    return ['tsc listed no imports, so nothing was checked.'];
  const misdirected = [...importers].flatMap(([file, users]) => {
    const part = partOf(file);
    if (!LAYERS.includes(part)) return [`${file}: add "${part}" to the list in scripts/import-rules.ts.`];
    return users
      .filter((user) => !mayImport(partOf(user), part))
      .map((user) => `${user} imports ${file}, but ${partOf(user)} may not import ${part}.`);
  });
  return [
    ...misdirected,
    ...circlesIn(importers).map((files) => `These import each other in a circle: ${files.join(' → ')}.`),
  ];
}

function mayImport(user: string, part: string): boolean {
  return LAYERS.indexOf(part) <= LAYERS.indexOf(user) && !(part === 'twin' && ABOVE_THE_LINK.includes(user));
}

/** A depth-first search, with one circle for each back edge. */
function circlesIn(importers: ReadonlyMap<string, readonly string[]>): string[][] {
  const done = new Set<string>();
  const visit = (file: string, path: readonly string[]): string[][] => {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].reverse()];
    if (done.has(file)) return [];
    done.add(file);
    return (importers.get(file) ?? []).flatMap((user) => visit(user, [...path, file]));
  };
  return [...importers.keys()].flatMap((file) => visit(file, []));
}

/** The compiler's own account of why it read each file, which covers type-only and dynamic imports. */
function importersByFile(root: string): Map<string, string[]> {
  const { stdout } = spawnSync(process.execPath, [TSC, '--explainFiles', '--listFilesOnly'], {
    cwd: root,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  const importers = new Map<string, string[]>();
  for (const entry of stdout.split(/\r?\n(?=\S)/).filter((text) => text.startsWith('src/'))) {
    const users = [...entry.matchAll(/ from file '(src\/[^']+)'/g)].map(([, user]) => user);
    importers.set(entry.split(/\r?\n/)[0], [...new Set(users)]);
  }
  return importers;
}

function partOf(file: string): string {
  return file.split('/')[1];
}

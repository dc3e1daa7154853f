// Finds the files that a bot depends on, so that no output overwrites them and saved games are not reused after they
// change.
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { basename, resolve } from 'node:path';
import { checkOutputs, holdsOtherData, isFile } from '../files/outputs.js';
import { fileError } from '../files/user-file.js';
import { MODULE_EXTENSION, PROGRAM_PREFIX } from './host.js';

/** Imports that give a bot no access to files, the environment or the network. */
const HARMLESS_IMPORT =
  /^(twinrig|(node:)?(assert|buffer|crypto|events|path|perf_hooks|timers|url|util)(\/\w+)?)$/;
/**
 * Globals that can reach files, the environment or the network. `HARMLESS_MEMBERS` are the parts of them that cannot.
 */
const IO_GLOBALS = ['process', 'globalThis', 'global', 'fetch', 'WebSocket', 'eval', 'Function'];
const HARMLESS_MEMBERS = ['stdout', 'stderr', 'exit', 'hrtime', 'nextTick'].map((part) => `process.${part}`);
const IO_MARKER = '__reachesOutward';
/** Matches bundled code that uses one of `IO_GLOBALS`, or imports a name that is computed at run time. */
const MAY_LOAD_MORE = new RegExp(`${IO_MARKER}|\\b__require\\b|\\bimport\\((?!"[^"]*"\\))`);
const CODE = /\.([cm]?[jt]s|py|sh|tcl|rb|pl|lua|jl|go|java|jar|exe)$/i;

interface BotSources {
  readonly files: readonly string[];
  /** False for a bot that may load more than these files. */
  readonly complete: boolean;
}

/** A bundled bot has no files, and a Tcl script can open none but itself. */
export function sourcesOf(bot: string): BotSources {
  if (bot.startsWith(PROGRAM_PREFIX))
    return { files: filesNamedIn(bot.slice(PROGRAM_PREFIX.length)), complete: false };
  if (MODULE_EXTENSION.test(bot)) return moduleSources(resolve(bot));
  return { files: /\.tcl$/i.test(bot) ? [resolve(bot)] : [], complete: true };
}

/** The bot's files that are code. A program's other arguments are left out, since it may write to them. */
export function codeOf(bot: string, { files } = sourcesOf(bot)): readonly string[] {
  return bot.startsWith(PROGRAM_PREFIX) ? files.filter((file) => CODE.test(basename(file))) : files;
}

/** Refuses outputs that would overwrite a file that one of these bots reads, or may read. */
export function checkOutputsSpareBots(
  outputs: readonly (string | undefined)[],
  bots: readonly unknown[],
): void {
  const present = outputs.filter((path) => path !== undefined).filter(isFile);
  if (present.length === 0) return;
  const sources = [...new Set(bots)].filter((bot) => typeof bot === 'string').map(sourcesOf);
  const inputs = sources.flatMap(({ files }) => files);
  checkOutputs(present, inputs);
  const atRisk = sources.every(({ complete }) => complete) ? undefined : present.find(holdsOtherData);
  if (atRisk !== undefined)
    throw fileError(
      atRisk,
      'A bot of this run may read this file, and it is not an earlier output of twinrig. Write to another file, or delete this one.',
    );
}

/** The existing files that a shell command names, except those that it redirects output to. */
function filesNamedIn(command: string): string[] {
  const words = command.replace(/>\s*\S+/g, '').match(/("[^"]*"|'[^']*'|\\.|[^\s"'=;&|<>()])+/g) ?? [];
  return words
    .map((word) => resolve(word.replace(/["']|\\(?=\s)/g, '').replace(/^(~|\$HOME)(?=\/)/, homedir())))
    .filter(isFile);
}

/** Bundles the module in memory with esbuild, to list its imports and to see whether it can read anything else. */
function moduleSources(path: string): BotSources {
  const { buildSync }: typeof import('esbuild') = createRequire(import.meta.url)('esbuild');
  try {
    const { metafile, outputFiles } = buildSync({
      entryPoints: [path],
      absWorkingDir: process.cwd(),
      bundle: true,
      platform: 'node',
      format: 'esm',
      external: ['twinrig'],
      define: Object.fromEntries([
        ...IO_GLOBALS.map((name) => [name, IO_MARKER]),
        ...HARMLESS_MEMBERS.map((name) => [name, 'console']),
      ]),
      minifyWhitespace: true,
      metafile: true,
      write: false,
      logLevel: 'silent',
    });
    const outside = Object.values(metafile.outputs).flatMap(({ imports }) => imports);
    return {
      files: Object.keys(metafile.inputs).map((file) => resolve(file.replace(/ with \{.*\}$/, ''))),
      complete:
        outside.every((one) => HARMLESS_IMPORT.test(one.path)) && !MAY_LOAD_MORE.test(outputFiles[0].text),
    };
  } catch {
    // The bot's own process will say what is wrong with it.
    return { files: [path], complete: false };
  }
}

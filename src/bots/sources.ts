// What a bot is made of, so that no output overwrites it and no saved game outlives a change to it.
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { basename, resolve } from 'node:path';
import { checkOutputs, holdsOtherData, isFile } from '../files/outputs.js';
import { fileError } from '../files/user-file.js';
import { MODULE_ENDING, PROGRAM_PREFIX } from './host.js';

/** Imports that bring in nothing from outside the bot. */
const INERT = /^(twinrig|(node:)?(assert|buffer|crypto|events|path|perf_hooks|timers|url|util)(\/\w+)?)$/;
/** Globals that reach files, the environment or the network, and the parts of them that do not. */
const OUTWARD = ['process', 'globalThis', 'global', 'fetch', 'WebSocket', 'eval', 'Function'];
const INWARD = ['stdout', 'stderr', 'exit', 'hrtime', 'nextTick'].map((part) => `process.${part}`);
const OUTWARD_MARK = '__reachesOutward';
/** The mark, or an import whose name is worked out as the bot runs. */
const OPEN_ENDED = new RegExp(`${OUTWARD_MARK}|\\b__require\\b|\\bimport\\((?!"[^"]*"\\))`);
const CODE = /\.([cm]?[jt]s|py|sh|tcl|rb|pl|lua|jl|go|java|jar|exe)$/i;

export interface BotSources {
  readonly files: readonly string[];
  /** False for a bot that may load more than these files. */
  readonly complete: boolean;
}

/** A bundled bot has no files, and a Tcl script can open none but itself. */
export function sourcesOf(bot: string): BotSources {
  if (bot.startsWith(PROGRAM_PREFIX))
    return { files: filesNamedIn(bot.slice(PROGRAM_PREFIX.length)), complete: false };
  if (MODULE_ENDING.test(bot)) return moduleSources(resolve(bot));
  return { files: /\.tcl$/i.test(bot) ? [resolve(bot)] : [], complete: true };
}

/** Those of a bot's files that it does not write, as a program may do to its other arguments. */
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
  const doubtful = sources.every(({ complete }) => complete) ? undefined : present.find(holdsOtherData);
  if (doubtful !== undefined)
    throw fileError(
      doubtful,
      'A bot of this run may read this file, which is no earlier output. Name another to write to, or delete it.',
    );
}

/** The words of a shell command that name files, but for those that it redirects output to. */
function filesNamedIn(command: string): string[] {
  const words = command.replace(/>\s*\S+/g, '').match(/("[^"]*"|'[^']*'|\\.|[^\s"'=;&|<>()])+/g) ?? [];
  return words
    .map((word) => resolve(word.replace(/["']|\\(?=\s)/g, '').replace(/^(~|\$HOME)(?=\/)/, homedir())))
    .filter(isFile);
}

/** Bundles the module in memory, with the compiler that runs it, to see what it imports and what else it reaches. */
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
        ...OUTWARD.map((name) => [name, OUTWARD_MARK]),
        ...INWARD.map((name) => [name, 'console']),
      ]),
      minifyWhitespace: true,
      metafile: true,
      write: false,
      logLevel: 'silent',
    });
    const outside = Object.values(metafile.outputs).flatMap(({ imports }) => imports);
    return {
      files: Object.keys(metafile.inputs).map((file) => resolve(file.replace(/ with \{.*\}$/, ''))),
      complete: outside.every((one) => INERT.test(one.path)) && !OPEN_ENDED.test(outputFiles[0].text),
    };
  } catch {
    // The bot's own process will say what is wrong with it.
    return { files: [path], complete: false };
  }
}

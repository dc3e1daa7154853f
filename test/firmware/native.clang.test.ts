import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { FIRMWARE, sourcesIn } from '../../scripts/firmware-build.js';
import {
  build,
  compilerOf,
  contentOf,
  PREBUILT,
  stampPath,
  WASM_IMAGE,
} from '../../scripts/firmware-images.js';
import { scratchFolder } from '../support/scratch.js';
import { RULES } from './rules.js';
import { vectorChecks } from './vectors.js';

const NATIVE = fileURLToPath(new URL('native/', import.meta.url));
const CORE = sourcesIn('core').map((path) => join(FIRMWARE, path));
const CHECKED = ['-g', '-w', '-fno-sanitize-recover=all', `-I${FIRMWARE}core`];
/** LeakSanitizer needs ptrace, which containers refuse, and the core has no heap. */
const env = { ...process.env, ASAN_OPTIONS: 'detect_leaks=0' };

/** Runs `work`, and returns every call that it made of the WebAssembly core, with any result. */
function callsIn(work: () => void): string {
  const lines: string[] = [];
  const { Instance } = WebAssembly;
  const noting = ([name, exported]) => [
    name,
    typeof exported !== 'function'
      ? exported
      : (...args) => {
          const result = exported(...args);
          lines.push([name, ...args, result ?? 0, 0, 0, 0].slice(0, 5).join(' '));
          return result;
        },
  ];
  WebAssembly.Instance = class {
    exports: object;
    constructor(module, imports) {
      this.exports = Object.fromEntries(Object.entries(new Instance(module, imports).exports).map(noting));
    }
  };
  try {
    work();
  } finally {
    WebAssembly.Instance = Instance;
  }
  return lines.join('\n');
}

describe('the C core, built for this machine', () => {
  it('passes the vectors and its drills under ASan and UBSan, and they reach every line', () => {
    const cwd = scratchFolder();
    const run = (program: string, args: string[], input?: string) =>
      execFileSync(program, args, { cwd, env, input, encoding: 'utf8' });
    writeFileSync(join(cwd, 'vectors.inc'), vectorChecks());
    const coverage = ['-fsanitize=address,undefined', '-fprofile-instr-generate', '-fcoverage-mapping'];
    run('clang', [
      ...CHECKED,
      ...coverage,
      '-I.',
      ...CORE,
      `${NATIVE}replay.c`,
      `${NATIVE}parts.c`,
      '-o',
      'replay',
    ]);
    run(
      './replay',
      [],
      callsIn(() => Object.values(RULES).map((drill) => drill())),
    );
    run('llvm-profdata', ['merge', 'default.profraw', '-o', 'profile']);

    const report = run('llvm-cov', [
      'export',
      '-format=lcov',
      '-instr-profile=profile',
      'replay',
      `${FIRMWARE}core`,
    ]);
    const files = report.split('end_of_record').slice(0, -1);
    const missed = files.flatMap((file) =>
      [...file.matchAll(/^DA:(\d+),0$/gm)].map(([, line]) => `${/SF:(.*)/.exec(file)?.[1]}:${line}`),
    );
    expect(files.length).toBeGreaterThanOrEqual(CORE.length);
    expect(missed).toEqual([]);
  });

  it('survives libFuzzer', () => {
    const cwd = scratchFolder();
    const flags = [...CHECKED, '-O1', '-fsanitize=fuzzer,address,undefined'];
    execFileSync('clang', [...flags, ...CORE, `${NATIVE}fuzz.c`, '-o', 'fuzz'], { cwd });
    const runs = process.env.FUZZ_RUNS ?? 40_000;
    const { status, stderr } = spawnSync(
      './fuzz',
      ['-seed=1', `-runs=${runs}`, '-max_len=255', '-len_control=0'],
      { cwd, env, encoding: 'utf8' },
    );
    expect(status, stderr.slice(-3000)).toBe(0);
    expect(stderr).toContain(`Done ${runs} runs`);
  });

  it('builds to the very image that is committed, given the same compiler', ({ skip }) => {
    skip(!readFileSync(stampPath(WASM_IMAGE), 'utf8').startsWith(`${compilerOf(WASM_IMAGE)}\n`));
    const folder = scratchFolder();
    build(WASM_IMAGE, folder);
    expect(contentOf(join(folder, 'core.wasm')).equals(contentOf(join(PREBUILT, 'core.wasm')))).toBe(true);
  });
});

// Regenerates everything that comes from protocol.yaml, then rebuilds the WebAssembly core (needs clang and lld).
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { buildWasm, compilerVersion, digestOf, generatedFiles, STAMP, WASM } from './firmware-build.js';

for (const [path, content] of generatedFiles()) writeFileSync(path, content);
buildWasm(WASM);
chmodSync(WASM, 0o644);
writeFileSync(STAMP, `clang ${compilerVersion()}\nsha256 ${digestOf(readFileSync(WASM))}\n`);

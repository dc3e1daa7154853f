// Regenerates all that comes from protocol.yaml, then rebuilds the images (needs clang, lld, gcc-avr, avr-libc).
import { writeFileSync } from 'node:fs';
import { generatedFiles } from './firmware-build.js';
import {
  build,
  compilerOf,
  digestOf,
  PREBUILT,
  stampPath,
  UNO_IMAGE,
  WASM_IMAGE,
} from './firmware-images.js';

for (const [path, content] of generatedFiles()) writeFileSync(path, content);
for (const image of [WASM_IMAGE, UNO_IMAGE]) {
  build(image, PREBUILT);
  writeFileSync(stampPath(image), `${compilerOf(image)}\n${digestOf(image)}\n`);
}

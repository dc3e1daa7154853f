// Regenerates all that comes from protocol.yaml, then rebuilds the images (needs clang, lld, gcc-avr, avr-libc).
import { writeFileSync } from 'node:fs';
import { generatedFiles } from './firmware-build.js';
import {
  AVR_IMAGES,
  build,
  compilerOf,
  digestOf,
  PREBUILT,
  stampPath,
  WASM_IMAGE,
} from './firmware-images.js';

for (const [path, content] of generatedFiles()) writeFileSync(path, content);
for (const image of [WASM_IMAGE, ...AVR_IMAGES]) {
  build(image, PREBUILT);
  writeFileSync(stampPath(image), `${compilerOf(image)}\n${digestOf(image)}\n`);
}

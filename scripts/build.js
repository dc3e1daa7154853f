// Installs the dependencies unless they are current, then compiles src/ to dist/.
import { chmodSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { undoLinkToClone } from './global-git-install.js';
import { isInstallCurrent } from './installed.js';
import { fail, ROOT, runStep, TSC } from './project.js';

/** @returns {void} */
function install() {
  console.error('Installing dependencies…');
  // npm hands its flags down to scripts, so undo those of `npm install -g` and `npm pack --dry-run`.
  const flags = ['--include=dev', '--global=false', '--location=project', '--dry-run=false'];
  const installed = runStep(['npm', 'install', '--no-save', '--no-audit', '--no-fund', ...flags], {
    env: { ...process.env, TWINRIG_INSTALLING: '1' },
    shell: process.platform === 'win32',
  });
  if (!installed) fail('The dependencies did not install. Mend what npm reports above, and try again.');
}

/**
 * tsc leaves the output of a deleted source behind, where it would be packed.
 * @returns {void}
 */
function removeOrphans() {
  for (const file of readdirSync(join(ROOT, 'dist'), { recursive: true, encoding: 'utf8' })) {
    const source = file.replace(/\.(js|d\.ts)$/, '.ts');
    if (source !== file && !existsSync(join(ROOT, 'src', source))) rmSync(join(ROOT, 'dist', file));
  }
}

/**
 * The camera's page shares its code with Node, libraries included, and a browser cannot import those by name.
 * @returns {Promise<void>}
 */
async function bundleCameraPage() {
  const { build } = await import('esbuild');
  const entryPoints = ['main', 'worker'].map((name) => join(ROOT, `src/vision/page/${name}.ts`));
  await build({ entryPoints, outdir: join(ROOT, 'dist/vision/page'), bundle: true, target: 'es2023' });
}

// The install runs this script again, as `prepare`.
if (process.env.TWINRIG_INSTALLING === undefined) {
  undoLinkToClone(ROOT);
  if (!isInstallCurrent(ROOT)) install();
  // The console's page runs in a browser, and so has types of its own.
  for (const project of ['src/console/page', '.']) {
    if (!runStep([process.execPath, TSC, '-p', project])) fail('The build failed.');
  }
  await bundleCameraPage();
  removeOrphans();
  chmodSync(join(ROOT, 'dist/cli/main.js'), 0o755);
}

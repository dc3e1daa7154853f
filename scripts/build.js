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
  if (!installed) fail('The dependencies did not install. Fix what npm reports above, and try again.');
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
 * The pages share code with Node, libraries included, and a browser cannot import those by name.
 * @returns {Promise<void>}
 */
async function bundlePages() {
  const { build } = await import('esbuild');
  const scripts = ['console/page/main.ts', 'vision/page/main.ts', 'vision/page/worker.ts'];
  const [outbase, outdir] = [join(ROOT, 'src'), join(ROOT, 'dist')];
  const entryPoints = scripts.map((script) => join(outbase, script));
  await build({ entryPoints, outbase, outdir, bundle: true, target: 'es2023' });
}

// The install runs this script again, as `prepare`.
if (process.env.TWINRIG_INSTALLING === undefined) {
  undoLinkToClone(ROOT);
  if (!isInstallCurrent(ROOT)) install();
  if (!runStep([process.execPath, TSC, '-p', '.'])) fail('The build failed.');
  await bundlePages();
  removeOrphans();
  chmodSync(join(ROOT, 'dist/cli/main.js'), 0o755);
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NEVER } from 'rxjs';
import { linksOf } from '../../config/rig-links.js';
import { warnOfUnusedPlugins } from '../../config/rig-plugins.js';
import { WallClock } from '../../core/clock.js';
import { checkOutputs } from '../../files/outputs.js';
import { inputsOf } from '../../match/round/setup.js';
import { buildTwin } from '../../session/build-twin.js';
import { linkEnds } from '../../session/links/open.js';
import type { Twin } from '../../twin/twin.js';
import { serveUntil } from '../gateway/serve-until.js';
import { type Endpoints, endpointsFor } from './endpoints.js';
import { writeRigFile } from './rig-file.js';
import { type SceneOptions, sceneOf } from './scene.js';
import { traceTwin } from './trace.js';

export interface EmulateOptions extends SceneOptions {
  /** `pty`, `mqtt`, or a broker's address. */
  readonly link: string;
  readonly trace?: string;
  readonly signal: AbortSignal;
  readonly onReady: (ready: { readonly rig: string; readonly game: string }) => void;
}

/** Runs a rig's twins on the wall clock, behind real ports or a broker, until `signal` aborts. */
export async function emulate(options: EmulateOptions): Promise<void> {
  const { seed, trace, signal, warn } = options;
  const scene = sceneOf(options);
  checkOutputs([trace], () => inputsOf({ options, rig: scene.rig }));
  warnOfUnusedPlugins(scene.rig, warn);
  const clock = new WallClock();
  const folder = mkdtempSync(join(tmpdir(), 'twinrig-emulate-'));
  let endpoints: Endpoints | undefined;
  let twin: Twin | undefined;
  try {
    endpoints = await endpointsFor(options.link, folder, clock);
    const linkEntries = linksOf(scene.rig);
    const opened = await Promise.all(linkEntries.map(endpoints.open));
    const ends = opened.map(({ end }) => end);
    const hostWires = linkEntries.map((linkEntry, index) => ({ ...linkEntry, link: opened[index].link }));
    const rig = writeRigFile(folder, scene, hostWires, options.calibration);
    twin = await buildTwin(scene.rig, scene, linkEnds(linkEntries, ends), clock, seed);
    const tracing$ = trace === undefined ? NEVER : traceTwin(trace, twin, scene, clock);
    const serving = serveUntil(signal, ends, tracing$, warn);
    options.onReady({ rig, game: scene.game });
    await serving;
  } finally {
    twin?.powerOff();
    await endpoints?.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

import { loadRig } from '../config/load.js';
import { checkKeys } from '../core/suggest.js';
import { type OpenRig, openLoadedRig, RIG_OPTIONS, type RigOptions } from '../session/open-rig.js';

export interface OpenRigOptions extends RigOptions {
  /** Serves the console, by default on a free loopback port, and prints its links on stderr. */
  readonly view?: boolean | { readonly host?: string; readonly port?: number };
}

/** Connects a rig file's robots, or a bundled rig's, and resolves when they are armed and know where they are. */
export async function openRig(name: string, options: OpenRigOptions = {}): Promise<OpenRig> {
  checkKeys('openRig', options, [...RIG_OPTIONS, 'view']);
  const loaded = loadRig(name, options);
  if (!options.view) return (await openLoadedRig(loaded, options)).rig;

  const { host = '127.0.0.1', port = 0 } = options.view === true ? {} : options.view;
  const { LiveConsole } = await import('../console/live.js');
  const live = await LiveConsole.open({ host, port, portFlag: 'view.port' }, 1);
  const { url, spectatorUrl } = live.server;
  console.error(`Console:     ${url}\nSpectators:  ${spectatorUrl}`);
  const stops = [live.runControl.emergencyStop, options.emergencyStop].filter(
    (signal) => signal !== undefined,
  );
  try {
    const watched = { ...options, emergencyStop: AbortSignal.any(stops) };
    const { rig } = await openLoadedRig(loaded, watched, live.rigHooks(options));
    return { ...rig, links: { url, spectatorUrl }, close: () => rig.close().finally(() => live.close()) };
  } catch (error) {
    await live.close();
    throw error;
  }
}

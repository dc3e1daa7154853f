import { spawn } from 'node:child_process';

/** Asks the desktop to open a link, and says whether there was a desktop to ask. */
export function openInBrowser(url: string): boolean {
  const { BROWSER, DISPLAY, WAYLAND_DISPLAY, SSH_CONNECTION, CI } = process.env;
  const native = { darwin: 'open', win32: 'explorer.exe' }[process.platform as string];
  const opener =
    BROWSER ||
    (CI || SSH_CONNECTION ? undefined : (native ?? (DISPLAY || WAYLAND_DISPLAY ? 'xdg-open' : undefined)));
  if (opener === undefined || opener === 'none') return false;
  // Explorer takes an equals sign for the end of the link, unless that is quoted.
  const windows = opener === 'explorer.exe';
  const child = spawn(opener, [windows ? `"${url}"` : url], {
    stdio: 'ignore',
    detached: true,
    windowsVerbatimArguments: windows,
  });
  child.on('error', () => undefined).unref();
  return child.pid !== undefined;
}

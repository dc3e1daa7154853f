import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

let root: string | undefined;

/** A new, empty folder. The test run sets TWINRIG_SCRATCH and removes it; a script removes its own on exit. */
export function scratchFolder(): string {
  root ??= process.env.TWINRIG_SCRATCH ?? ownRoot();
  return mkdtempSync(join(root, 'case-'));
}

/** The path of a file in a new folder. With no `content` the file is not made. */
export function scratchFile(name: string, content?: string | Uint8Array): string {
  const path = join(scratchFolder(), name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

function ownRoot(): string {
  const folder = mkdtempSync(join(tmpdir(), 'twinrig-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

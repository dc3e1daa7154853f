import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { binaryKindOf } from '../files/binary-kinds.js';
import { blocksOf, mcapRecords } from './mcap-reader.js';

export type LogKind = 'recording' | 'bag' | 'text';

/** Which reader a path is for, by its first bytes or else its name. Whatever is wrong with it is left to that reader. */
export function logKindOf(path: string): LogKind {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return 'bag';
    const kind = stats.isFile() ? binaryKindOf(path) : undefined;
    if (kind === 'sqlite') return 'bag';
    if (kind === 'mcap') {
      const [header] = mcapRecords(blocksOf(path), { maxBytes: 1e6, onCut: () => undefined });
      return header?.type === 'Header' && /^ros[12]$/.test(header.profile) ? 'bag' : 'recording';
    }
  } catch {
    // It cannot be read, so its name decides.
  }
  if (/\.db3$|\.(db3|mcap)\.zstd?$|^metadata\.yaml$/i.test(basename(path))) return 'bag';
  return /\.mcap$/i.test(path) ? 'recording' : 'text';
}

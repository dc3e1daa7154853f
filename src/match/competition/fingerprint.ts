// Digests of the files that a competition depends on, so that saved results are reused only while those are unchanged.

import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { codeOf, sourcesOf } from '../../bots/sources.js';
import { isFile } from '../../files/outputs.js';

export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
}

/** A digest of the files' content that ignores line endings. It is undefined if there are no files. */
export function digestOfFiles(paths: readonly string[]): string | undefined {
  const digests = paths
    .filter(isFile)
    .map((path) => digestOf(readFileSync(path, 'latin1').replaceAll('\r', '')));
  return digests.length > 1 ? digestOf(digests.join()) : digests[0];
}

export interface Fingerprint {
  /** Changes when the bot's code does. */
  readonly digest: string | undefined;
  /** Whether an unchanged digest proves an unchanged bot. It does not if the bot may load other files. */
  readonly conclusive: boolean;
  /** Whether the bot has been edited since the fingerprint was taken. This matters because each game loads it again. */
  hasChanged(): boolean;
}

export function fingerprintOf(bot: string): Fingerprint {
  const sources = sourcesOf(bot);
  const code = codeOf(bot, sources);
  const times = (): string => code.map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs).join();
  const [edited, digest] = [times(), digestOfFiles(code)];
  return {
    digest,
    conclusive: sources.complete,
    hasChanged: () => times() !== edited && digestOfFiles(code) !== digest,
  };
}

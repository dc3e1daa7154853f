import { existsSync, rmSync } from 'node:fs';
import { z } from 'zod';
import { writeAtomically } from '../../files/atomic-write.js';
import { parseJson } from '../../files/json.js';
import { readText } from '../../files/text.js';
import { fileError } from '../../files/user-file.js';

const schema = z.object({
  version: z.literal(1),
  /** What each finished step found, by its title. */
  done: z.record(z.string(), z.string()),
  /** The files beside the rig file that this set-up created and may overwrite, by the name that was asked for. */
  files: z.record(z.string(), z.string().regex(/^[\w.-]+$/)),
  changes: z.array(z.object({ key: z.string(), from: z.unknown().optional(), to: z.unknown().optional() })),
  /** Where the robots stood when the room had been mapped, each as `--start` takes it. */
  starts: z.array(z.string()),
  rigSeconds: z.number(),
  contacts: z.number().optional(),
});

/** How far a set-up has got. It is kept beside the rig file until the last step is done. */
export type Progress = z.output<typeof schema>;

function pathFor(rig: string): string {
  return `${rig}.setup.json`;
}

export function readProgress(rig: string): Progress {
  const path = pathFor(rig);
  if (!existsSync(path)) return { version: 1, done: {}, files: {}, changes: [], starts: [], rigSeconds: 0 };
  const { data } = schema.safeParse(
    parseJson(readText(path, { name: 'unfinished set-up', maxKilobytes: 1024 })),
  );
  if (data) return data;
  throw fileError(path, 'This unfinished set-up cannot be read. Add --restart to begin again.');
}

export function saveProgress(rig: string, progress: Progress): void {
  writeAtomically(pathFor(rig), JSON.stringify(progress));
}

export function discardProgress(rig: string): void {
  rmSync(pathFor(rig), { force: true });
}

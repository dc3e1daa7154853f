import { createHash } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { z } from 'zod';
import { writeAtomically } from '../../files/atomic-write.js';
import { parseJson } from '../../files/json.js';
import { readText } from '../../files/text.js';
import { fileError } from '../../files/user-file.js';
import { type Trial, USES } from './trial.js';

const FILE = { name: 'unfinished calibration', maxKilobytes: 65_536 };
const pair = z.object({ left: z.number(), right: z.number() });
const sample = z.object({
  kind: z.literal('wheels'),
  time: z.number(),
  travel: pair.optional(),
  duty: pair,
  battery: z.number().optional(),
});
const trial = z.object({
  name: z.string(),
  use: z.enum(USES),
  shape: z.enum(['straight', 'spin', 'square']),
  samples: z.array(sample),
  seen: z.object({ x: z.number(), y: z.number(), heading: z.number() }).partial(),
  lidarLate: z.number().optional(),
  taped: z.number().optional(),
});
const schema = z.object({ version: z.literal(1), setup: z.string(), trials: z.array(trial) });

/**
 * One robot's trials, saved beside the calibration file until that is written, so that an interrupted run can resume.
 */
export class SavedTrials {
  private readonly path: string;
  private readonly setup: string;

  /** Saved trials are resumed only if `setup` is the same as when they were made. */
  constructor(calibration: string, id: string, setup: unknown) {
    this.path = `${calibration}.${id}.unfinished.json`;
    this.setup = createHash('sha256').update(JSON.stringify(setup)).digest('hex');
  }

  isResumable(): boolean {
    return existsSync(this.path) && this.saved()?.setup === this.setup;
  }

  /** Refuses a file that cannot be resumed, so that a new run never overwrites one. */
  read(): readonly Trial[] {
    if (!existsSync(this.path)) return [];
    const data = this.saved();
    if (data?.setup === this.setup) return data.trials;
    const cause = data
      ? "are of another setup: the robot, --with, --pattern, --taped-run or a twin's --seed differs. Go back to that setup to resume them. Otherwise"
      : 'cannot be read. To begin again,';
    throw fileError(
      this.path,
      `These saved trials ${cause} name another --out, or add --restart to discard them.`,
    );
  }

  write(trials: readonly Trial[]): void {
    writeAtomically(this.path, JSON.stringify({ version: 1, setup: this.setup, trials }));
  }

  discard(): void {
    rmSync(this.path, { force: true });
  }

  private saved(): z.output<typeof schema> | undefined {
    return schema.safeParse(parseJson(readText(this.path, FILE))).data;
  }
}

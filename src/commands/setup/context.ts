import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Edit, editRig } from '../../config/edit-rig.js';
import { loadRig } from '../../config/load.js';
import type { Rig, RigRobot } from '../../config/rig.js';
import { labelled } from '../../files/outputs.js';
import type { PluginOptions } from '../../plugins/plugin.js';
import type { SessionOptions } from '../../session/session.js';
import type { RoomSize } from '../../twin/furnished-room.js';
import type { Dialogue } from './dialogue.js';
import { type Progress, readProgress } from './progress.js';

export interface SetupOptions extends PluginOptions {
  /** The rig file, which need not be there yet, or a bundled rig to begin from. By default ./rig.yaml. */
  readonly rig?: string;
  readonly floorSize?: RoomSize;
  readonly seed: number;
  /** Forgets an unfinished set-up. */
  readonly restart?: boolean;
  readonly clearEmergencyStop?: boolean;
  readonly signal?: AbortSignal;
}

/** What the steps share: the rig file, the dialogue with the user, and the progress so far. */
export class SetupContext {
  readonly progress: Progress;
  /** The reasons why a twin of the rig could not finish a round. */
  readonly problems: string[] = [];
  /** The options for every session that a step opens. */
  readonly session: SessionOptions & PluginOptions & { readonly seed: number };

  constructor(
    readonly path: string,
    readonly dialogue: Dialogue,
    readonly options: SetupOptions,
  ) {
    const progress = readProgress(path);
    const { seed, signal, plugins } = options;
    this.progress = progress;
    this.session = {
      seed,
      signal,
      plugins,
      warn: (message) => dialogue.warn(message),
      meter(seconds, contacts) {
        progress.rigSeconds += seconds;
        if (contacts !== undefined) progress.contacts = (progress.contacts ?? 0) + contacts;
      },
    };
  }

  /** Read again each time, since the steps edit the file. */
  get rig(): Rig {
    return loadRig(this.path, { plugins: this.options.plugins });
  }

  /** Changes the rig file, and returns the values that it had. */
  edit(...edits: Edit[]): unknown[] {
    const before = editRig(this.path, edits);
    for (const [index, { at, value }] of edits.entries()) {
      if (!isDeepStrictEqual(value, before[index]))
        this.progress.changes.push({ key: at.join('.'), from: before[index], to: value });
    }
    return before;
  }

  /** As `edit`, with keys that are relative to one robot's entry. */
  editRobot({ id }: RigRobot, ...edits: Edit[]): unknown[] {
    const index = this.rig.robots.findIndex((robot) => robot.id === id);
    return this.edit(...edits.map(({ at, value }) => ({ at: ['robots', index, ...at], value })));
  }

  /**
   * A path beside the rig file that overwrites nothing but this set-up's own output. A map's image name must be
   * free too.
   */
  fileFor(name: string): string {
    const beside = (file: string): string => join(dirname(this.path), file);
    const isFree = (file: string): boolean =>
      [file, file.replace(/\.yaml$/, '.pgm')].every((one) => !existsSync(beside(one)));
    const { files } = this.progress;
    for (let copy = 1; files[name] === undefined; copy++) {
      const file = copy === 1 ? name : labelled(name, `-${copy}`);
      if (isFree(file)) files[name] = basename(file);
    }
    return beside(files[name]);
  }
}

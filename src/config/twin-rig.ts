import { basename, dirname, relative as relativePath, resolve } from 'node:path';
import { parse, stringify } from 'yaml';
import type { z } from 'zod';
import { writeAtomically } from '../files/atomic-write.js';
import { readYamlText } from '../files/checked-file.js';
import { fileError, printable } from '../files/user-file.js';
import { isPluginFirmware } from './firmwares.js';
import type { Rig } from './rig.js';
import type { rigSchema } from './rig-schema.js';

/** Writes a rig file in which each robot of `rig` is a twin whose body is as `calibration` measured it. */
export function writeTwinRig(rig: Rig, calibration: string, out: string): void {
  const unmeasured = rig.robots.find(({ model }) => !model.calibrated);
  if (unmeasured)
    throw fileError(
      calibration,
      `There are no figures for robot "${unmeasured.id}". Run "twinrig calibrate" first.`,
    );
  const from = (path: string): string =>
    relativePath(dirname(resolve(out)), resolve(path)).replaceAll('\\', '/');
  const file = parse(readYamlText(rig.path, 'rig file'), {
    merge: true,
  }) as z.input<typeof rigSchema>;
  const link = { type: 'memory' };
  const twins = {
    ...file,
    calibration: from(calibration),
    arena: rig.arena && from(rig.arena),
    room: rig.room && from(rig.room),
    twinRoom: rig.twinRoom && from(rig.twinRoom),
    tracker: file.tracker && { ...file.tracker, link, sensor: undefined, options: undefined },
    robots: file.robots.map(({ board, wiring, ...robot }) => {
      const firmware = board?.firmware ?? 'twinrig';
      const lidar = robot.lidar as object | undefined;
      return {
        ...robot,
        link,
        // The board's pins are left out, since a twin's wires are never crossed, but a bundled firmware matters.
        board:
          firmware === 'twinrig' || isPluginFirmware({ firmware })
            ? undefined
            : { ...board, image: undefined },
        lidar: lidar && { ...lidar, model: 'ld06', direction: undefined, link },
        twin: { like: from(calibration) },
      };
    }),
  };
  const note = `# Twins of the robots in ${printable(basename(rig.path))}, with the bodies that their calibration measured.\n`;
  writeAtomically(out, note + stringify(twins, { aliasDuplicateObjects: false, lineWidth: 0 }));
}

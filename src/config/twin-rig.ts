import { basename, dirname, relative as relativePath, resolve } from 'node:path';
import { parse, stringify } from 'yaml';
import type { z } from 'zod';
import { writeAtomically } from '../files/atomic-write.js';
import { readYamlText } from '../files/checked-file.js';
import { printable } from '../files/user-file.js';
import { isPluginFirmware } from './firmwares.js';
import type { Rig } from './rig.js';
import type { rigSchema } from './rig-schema.js';

/** Writes a rig file in which each robot of `rig` is a twin: with the body that its calibration measured, or else a typical one. */
export function writeTwinRig(rig: Rig, out: string): void {
  const { calibration } = rig;
  const from = (path: string): string =>
    relativePath(dirname(resolve(out)), resolve(path)).replaceAll('\\', '/');
  const file = parse(readYamlText(rig.path, 'rig file'), {
    merge: true,
  }) as z.input<typeof rigSchema>;
  const link = { type: 'memory' };
  const twins = {
    ...file,
    calibration: calibration && from(calibration),
    arena: rig.arena && from(rig.arena),
    room: rig.room && from(rig.room),
    twinRoom: rig.twinRoom && from(rig.twinRoom),
    tracker: file.tracker && { ...file.tracker, link, sensor: undefined, options: undefined },
    robots: file.robots.map(({ board, wiring, ...robot }, index) => {
      const isMeasured = calibration !== undefined && rig.robots[index].model.calibrated;
      const firmware = board?.firmware ?? 'twinrig';
      const lidar = robot.lidar as object | undefined;
      return {
        ...robot,
        link,
        // A measured body has no use for pins. A typical one's motors brake or coast as they are wired.
        board:
          (isMeasured && firmware === 'twinrig') || isPluginFirmware({ firmware })
            ? undefined
            : { ...board, image: undefined },
        lidar: lidar && { ...lidar, model: 'ld06', direction: undefined, link },
        twin: isMeasured ? { like: from(calibration) } : { flaws: index + 1 },
      };
    }),
  };
  const note = `# Twins of the robots in ${printable(basename(rig.path))}, ${calibration ? 'with the bodies that their calibration measured' : 'with the flaws that such robots have'}.\n`;
  writeAtomically(out, note + stringify(twins, { aliasDuplicateObjects: false, lineWidth: 0 }));
}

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
  const relativeToOut = (path: string): string =>
    relativePath(dirname(resolve(out)), resolve(path)).replaceAll('\\', '/');
  const file = parse(readYamlText(rig.path, 'rig file'), {
    merge: true,
  }) as z.input<typeof rigSchema>;
  const link = { type: 'memory' };
  const twins = {
    ...file,
    calibration: calibration && relativeToOut(calibration),
    arena: rig.arena && relativeToOut(rig.arena),
    room: rig.room && relativeToOut(rig.room),
    twinRoom: rig.twinRoom && relativeToOut(rig.twinRoom),
    tracker: file.tracker && { ...file.tracker, link, sensor: undefined, options: undefined },
    robots: file.robots.map(({ board, wiring, ...robot }, index) => {
      const isMeasured = calibration !== undefined && rig.robots[index].model.calibrated;
      const firmware = board?.firmware ?? 'twinrig';
      const lidar = robot.lidar as object | undefined;
      return {
        ...robot,
        link,
        // A calibrated twin needs no pins. An uncalibrated one does, since they decide whether its motors brake or
        // coast.
        board:
          (isMeasured && firmware === 'twinrig') || isPluginFirmware({ firmware })
            ? undefined
            : { ...board, image: undefined },
        lidar: lidar && { ...lidar, model: 'ld06', direction: undefined, link },
        twin: isMeasured ? { like: relativeToOut(calibration) } : { flaws: index + 1 },
      };
    }),
  };
  const note = `# Twins of the robots in ${printable(basename(rig.path))}, ${calibration ? 'with the bodies that their calibration measured' : 'with the flaws that such robots have'}.\n`;
  writeAtomically(out, note + stringify(twins, { aliasDuplicateObjects: false, lineWidth: 0 }));
}

import { dirname, join, resolve } from 'node:path';
import { stringify } from 'yaml';
import { z } from 'zod';
import type { LinkSpec } from '../../config/link-schema.js';
import type { LinkEntry } from '../../config/rig-links.js';
import { rounded } from '../../core/geometry.js';
import type { MazeGrid } from '../../core/maze-grid.js';
import { writeAtomically } from '../../files/atomic-write.js';
import { readCheckedFile } from '../../files/checked-file.js';
import type { Scene } from './scene.js';

const HEADING = '# Written by "twinrig emulate". Its links lead to twins for as long as that runs.\n';

type Entry = Record<string | number, unknown>;

/** Writes a copy of the scene's rig file that describes the twins as real robots on these links. Returns its path. */
export function writeRigFile(
  folder: string,
  scene: Scene,
  linkEntries: readonly LinkEntry[],
  calibration?: string,
): string {
  const { rig, placed, arena } = scene;
  const source = readCheckedFile(rig.path, 'rig file', z.unknown());
  // Through JSON, so that robots which share a YAML anchor no longer share its links.
  const file: Entry & { robots: Entry[]; calibration?: string } = JSON.parse(JSON.stringify(source.content));
  const named = file.calibration && resolve(dirname(rig.path), file.calibration.replaceAll('\\', '/'));
  file.calibration = calibration === undefined ? named : resolve(calibration);
  file.arena = typeof arena === 'object' ? writeMaze(folder, arena) : arena && resolve(arena);
  file.room = rig.room && resolve(rig.room);
  file.twinRoom = undefined;
  file.$schema = undefined;
  for (const { entry, start } of placed) {
    const [x, y, heading] = [start.x, start.y, start.heading].map((value) => rounded(value, 9));
    Object.assign(file.robots[rig.robots.indexOf(entry)], {
      twin: undefined,
      // A twin runs twinrig's own firmware in place of a plug-in's.
      ...(!entry.model.board && { board: undefined }),
      start: { x: `${x} m`, y: `${y} m`, heading: `${heading} rad` },
    });
  }
  file.tracker &&= { ...file.tracker, sensor: undefined, options: undefined };
  for (const { at, link } of linkEntries) setLink(file, at, link);
  const { robots, ...rest } = file;
  const path = join(folder, 'rig.yaml');
  writeAtomically(path, HEADING + stringify({ ...rest, robots }, { aliasDuplicateObjects: false }));
  return path;
}

function setLink(entry: Entry, [key, ...deeper]: LinkEntry['at'], link: LinkSpec): void {
  if (deeper.length > 0) setLink(entry[key] as Entry, deeper, link);
  else entry[key] = link;
}

/** Writes the seed's maze as a .num file, so that `play` has the same maze whatever its own seed. */
function writeMaze(folder: string, { columns, rows, below, left }: MazeGrid): string {
  const lines = Array.from({ length: columns * rows }, (_, index) => {
    const [x, y] = [Math.floor(index / rows), index % rows];
    return `${[x, y, below[y + 1][x], left[y][x + 1], below[y][x], left[y][x]].map(Number).join(' ')}\n`;
  });
  const path = join(folder, 'maze.num');
  writeAtomically(path, lines.join(''));
  return path;
}

import { existsSync, readFileSync } from 'node:fs';
import { parseDocument, visit } from 'yaml';
import type { z } from 'zod';
import { writeAtomically } from '../files/atomic-write.js';
import { readCheckedFile, readYamlText } from '../files/checked-file.js';
import { FORMAT_VERSION } from '../files/fields.js';
import { claimFreeName, labelled } from '../files/outputs.js';
import { calibrationSchema } from './calibration-schema.js';

export type WrittenEntry = z.input<typeof calibrationSchema>['robots'][number];

/** The robots that a calibration file has figures for. A file that is not there yet has none. */
export function calibratedIds(path: string): string[] {
  if (!existsSync(path)) return [];
  const { robots } = readCheckedFile(path, 'calibration file', calibrationSchema).content;
  return robots.filter((robot) => Object.keys(robot).length > 1).map(({ id }) => id);
}

/** Why a calibration file with this entry would fail validation, or undefined if it would pass. */
export function rangeProblem(entry: WrittenEntry): string | undefined {
  const [issue] =
    calibrationSchema.safeParse({ version: FORMAT_VERSION, robots: [entry] }).error?.issues ?? [];
  return (
    issue &&
    `A calibration file cannot hold its ${issue.path.slice(2).join('.')}: ${issue.message} Check wheels.diameter and ticksPerTurn in the rig file.`
  );
}

/**
 * Writes these entries into a calibration file, and keeps its other entries and its comments. Each of `ids` that has no
 * entry gets an empty one. Returns the path of the backup of the previous content, if one was made.
 */
export function writeCalibration(
  path: string,
  entries: readonly WrittenEntry[],
  ids: readonly string[],
  { backUp = true } = {},
): string | undefined {
  const old = existsSync(path) ? readYamlText(path, 'calibration file') : undefined;
  const document = parseDocument(old ?? `version: ${FORMAT_VERSION}\n`, { merge: true });
  const present: WrittenEntry[] = document.toJS().robots ?? [];
  const robots = [...new Set([...present.map(({ id }) => id), ...ids])].map(
    (id) => [...entries, ...present].find((entry) => entry.id === id) ?? { id },
  );
  const node = document.createNode(robots, { aliasDuplicateObjects: false });
  visit(node, {
    Map(key, map) {
      map.flow = typeof key === 'number' && !map.has('id');
    },
  });
  document.set('robots', node);

  const previous = old === undefined || !backUp ? undefined : claimFreeName(labelled(path, '.previous'));
  if (previous) writeAtomically(previous, readFileSync(path));
  writeAtomically(path, document.toString({ lineWidth: 0 }));
  return previous;
}

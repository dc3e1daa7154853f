import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Metres } from '../../core/units.js';
import { RECORDING } from '../../files/table/table.js';
import { readText } from '../../files/text.js';
import { fileError } from '../../files/user-file.js';
import type { Sweep } from '../motors/sweep.js';
import type { VoltageTests } from '../motors/voltage-tests.js';
import type { OdometryRecording } from '../odometry/runs.js';
import { metadataBeside, readOptiOdom, readOptiOdomFolder } from './optiodom.js';
import { readPoseCsv } from './pose-csv.js';
import { readSweepCsv } from './sweep-csv.js';
import { readSysId } from './sysid.js';
import { firstTupleIn, readTuples } from './tuples.js';

// Each format has a reader of its own. These two functions choose the reader, by the file's content where they can.

export type MotorRecording = Sweep | VoltageTests;

const FOLDER_DEPTH = 2;

/** Reads one odometry recording from a file, or every OptiOdom set in or below a folder. */
export function readOdometry(path: string, ticksPerTurn?: number): OdometryRecording[] {
  if (isFolder(path)) {
    const sets = setsIn(path, FOLDER_DEPTH);
    if (sets.length > 0) return sets;
    throw fileError(
      path,
      'This folder has no OptiOdom set (ID_metadata.csv and its runs). Name the files in it.',
    );
  }
  const text = readText(path, RECORDING);
  if (isJson(text)) return [readTuples(path, text)];
  const start = firstTupleIn(text);
  if (start >= 0) return [readTuples(path, text, start)];
  const metadata = metadataBeside(path);
  return [metadata ? readOptiOdom(metadata, [path]) : readPoseCsv(path, text, ticksPerTurn)];
}

export function readMotors(path: string, metresPerTurn?: Metres): MotorRecording {
  const text = readText(path, RECORDING);
  if (!isJson(text)) return readSweepCsv(path, text, metresPerTurn);
  const tests = readSysId(path, text);
  return { ...tests, metresPerTurn: metresPerTurn ?? tests.metresPerTurn };
}

function isJson(text: string): boolean {
  return /^\s*(\[\s*)?\{/.test(text);
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it as a file says what is wrong.
    return false;
  }
}

function setsIn(folder: string, depth: number): OdometryRecording[] {
  const set = readOptiOdomFolder(folder);
  if (set || depth === 0) return set ? [set] : [];
  return readdirSync(folder)
    .filter((name) => !/^(\.|__MACOSX)/.test(name))
    .sort()
    .map((name) => join(folder, name))
    .filter(isFolder)
    .flatMap((inner) => setsIn(inner, depth - 1));
}

import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type FileKind, fileError, quote } from '../../files/user-file.js';

export const BAG_FILE: FileKind = { name: 'ROS 2 bag', maxKilobytes: 100_000_000 };
const MAX_FILES = 10_000;
/** rosbag2 names a bag's files NAME_0, NAME_1 and so on. */
const PART = /^(?!\._)(.*?)(?:_(\d+))?\.(?:db3|mcap)(?:\.zstd?)?$/i;

interface BagFiles {
  /** In order of time. */
  readonly paths: readonly string[];
  /** Whether the numbers of the files have a gap. */
  readonly hasGap: boolean;
}

/** All of a bag's files, so that a command can refuse to overwrite them. */
export function filesOfBag(path: string): string[] {
  const { paths } = bagFiles(path);
  return [...paths, join(dirname(paths[0]), 'metadata.yaml')];
}

/**
 * The storage files of a bag that is given as its folder, its metadata.yaml or one file. The metadata is never read: it
 * adds nothing to the files, and a recorder that is killed writes none.
 */
export function bagFiles(path: string): BagFiles {
  const folder = basename(path) === 'metadata.yaml' ? dirname(path) : path;
  if (!existsSync(path) || !statSync(folder).isDirectory()) return { paths: [path], hasGap: false };
  const names = new Set(readdirSync(folder));
  const parts = [...names].flatMap((name) => {
    const [, stem, number = 0] = PART.exec(name) ?? [];
    // Playing a compressed bag leaves each file unpacked beside it.
    return stem === undefined || names.has(`${name}.zstd`) ? [] : { name, stem, number: Number(number) };
  });
  // With metadata, the bag's own files are the numbered ones.
  const numbered = parts.filter(({ name, stem }) => name[stem.length] === '_');
  const files = names.has('metadata.yaml') && numbered.length > 0 ? numbered : parts;
  if (files.length === 0)
    throw fileError(
      folder,
      "This folder holds no .db3 or .mcap file. Give a ROS 2 bag's own folder, or a file.",
    );
  if (files.length > MAX_FILES)
    throw fileError(
      folder,
      `A bag may have ${MAX_FILES} files, and this has ${files.length}. Give one of them.`,
    );
  files.sort((a, b) => a.number - b.number);
  const other = files.find(
    ({ stem, number }, at) => stem !== files[0].stem || number === files[at - 1]?.number,
  );
  if (other)
    throw fileError(
      folder,
      `${quote(files[0].name)} and ${quote(other.name)} are not parts of one bag. Give one of the files.`,
    );
  return {
    paths: files.map(({ name }) => join(folder, name)),
    hasGap: files.some(({ number }, at) => number !== files[0].number + at),
  };
}

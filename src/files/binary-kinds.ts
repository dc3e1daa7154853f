import { closeSync, openSync, readSync } from 'node:fs';

const BAGS = 'Bags go with localize, map, replay and view.';

/** How each kind begins, as Latin-1 text, and what to do with one that was given in place of another file. */
const KINDS = {
  mcap: [/^\x89MCAP/, 'an MCAP file', 'Recordings and ROS 2 bags go with localize, map, replay and view.'],
  sqlite: [/^SQLite format 3/, 'an SQLite database, as in a ROS 2 bag', BAGS],
  zstd: [
    /^\x28\xb5\x2f\xfd/,
    'compressed with zstd',
    `Unpack it with "zstd -d", unless it is a ROS 2 bag. ${BAGS}`,
  ],
  ros1: [
    /^#ROSBAG V/,
    'a ROS 1 bag',
    `Make a ROS 2 bag of it with "rosbags-convert --src FILE.bag --dst FOLDER", from the Python package rosbags. ${BAGS}`,
  ],
  wpilog: [
    /^WPILOG/,
    'a WPILib data log (.wpilog)',
    "Export it as CSV with AdvantageScope or WPILib's DataLogTool, with a column for each signal.",
  ],
  ulog: [/^ULog/, 'a PX4 log (.ulg)', 'Make CSV of it with "ulog2csv", from the Python package pyulog.'],
  matlab: [/^MATLAB \d/, 'a MATLAB file', 'Save its table as CSV with "writetable".'],
  numpy: [/^\x93NUMPY/, 'a NumPy array', 'Save it as CSV with "numpy.savetxt", under a row of headings.'],
  parquet: [/^PAR1/, 'a Parquet table', 'Save it as CSV, as with "to_csv" in pandas.'],
  spreadsheet: [
    /^\xd0\xcf.\xe0|^PK.*(\[Content_Types\]|_rels\/|docProps\/|xl\/|opendocument)/s,
    'a spreadsheet or another office document',
    'Save it as CSV.',
  ],
  archive: [
    /^PK\cC\cD|^[^ -~]\x8b|^BZh\d|^\xfd7zXZ|^7z\xbc\xaf/s,
    'a compressed archive',
    'Unpack it, and give what it holds.',
  ],
} as const;

export type BinaryKind = keyof typeof KINDS;

/** By the file's first bytes. The path must be that of a readable, regular file. */
export function binaryKindOf(path: string): BinaryKind | undefined {
  const [file, start] = [openSync(path, 'r'), Buffer.alloc(128)];
  try {
    const text = start.toString('latin1', 0, readSync(file, start));
    return (Object.keys(KINDS) as BinaryKind[]).find((kind) => KINDS[kind][0].test(text));
  } finally {
    closeSync(file);
  }
}

/** For a file that was refused: what it is and what to do, if it is of a kind that we know. */
export function mistakenBinary(path: string): string | undefined {
  const kind = binaryKindOf(path);
  return kind && `This is ${KINDS[kind][1]}. ${KINDS[kind][2]}`;
}

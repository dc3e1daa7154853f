import { readFirstBytes } from './first-bytes.js';

const BAG_ADVICE = 'Bags go with localize, map, replay and view.';

/** For each format: its magic bytes as Latin-1 text, its name, and advice for a user who gave one by mistake. */
const KINDS = {
  mcap: [/^\x89MCAP/, 'an MCAP file', 'Recordings and ROS 2 bags go with localize, map, replay and view.'],
  sqlite: [/^SQLite format 3/, 'an SQLite database, as in a ROS 2 bag', BAG_ADVICE],
  zstd: [
    /^\x28\xb5\x2f\xfd/,
    'compressed with zstd',
    `Unpack it with "zstd -d", unless it is a ROS 2 bag. ${BAG_ADVICE}`,
  ],
  ros1: [
    /^#ROSBAG V/,
    'a ROS 1 bag',
    `Make a ROS 2 bag of it with "rosbags-convert --src FILE.bag --dst FOLDER", from the Python package rosbags. ${BAG_ADVICE}`,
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

/** Identifies a format by its magic bytes. The path must be that of a readable, regular file. */
export function binaryKindOf(path: string): BinaryKind | undefined {
  const start = readFirstBytes(path, 128).toString('latin1');
  return (Object.keys(KINDS) as BinaryKind[]).find((kind) => KINDS[kind][0].test(start));
}

/** For the error about a refused file: names its format and says what to do, if the format is a known one. */
export function mistakenBinary(path: string): string | undefined {
  const kind = binaryKindOf(path);
  return kind && `This is ${KINDS[kind][1]}. ${KINDS[kind][2]}`;
}

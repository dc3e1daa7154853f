import { truncateSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { fitMotorFile } from '../../src/commands/fit/files.js';
import { readScans } from '../../src/commands/logs/read-scans.js';
import { readPoseTable } from '../../src/match/replay/pose-table.js';
import { openRecording } from '../../src/record/open-recording.js';
import { scratchFile } from '../support/scratch.js';

const bytes = (start: string) => Buffer.from(`${start}\0\0\0\0`, 'latin1');

it.each([
  ['match.wpilog', bytes('WPILOG\0\x01'), /WPILib data log.*CSV/],
  ['run.bag', bytes('#ROSBAG V2.0\n'), /ROS 1 bag.*rosbags-convert/],
  ['flight.ulg', bytes('ULog\x01\x12\x35'), /PX4.*ulog2csv/],
  ['sweep.xlsx', bytes(`PK\x03\x04${'\0'.repeat(26)}[Content_Types].xml`), /spreadsheet.*Save it as CSV/],
  ['run.log.gz', gzipSync('FLASER'), /archive.*Unpack it/],
])('%s is named by each reader, with what to do', async (name, content, advice) => {
  const path = scratchFile(name, content);
  await expect(readScans(path)).rejects.toThrow(advice);
  for (const read of [fitMotorFile, openRecording, (file: string) => readPoseTable(file, 1)])
    expect(() => read(path)).toThrow(advice);
});

it('so is one that is past the limit of the file it was taken for', async () => {
  const path = scratchFile('run.bag', bytes('#ROSBAG V2.0\n'));
  truncateSync(path, 300e6);
  await expect(readScans(path)).rejects.toThrow(/at most 200 MB. This is a ROS 1 bag/);
});

it('a ROS 2 bag past its limit is refused unread', async () => {
  const path = scratchFile('run_0.db3', bytes('SQLite format 3'));
  truncateSync(path, 101e9);
  await expect(readScans(path)).rejects.toThrow(/at most 100 GB/);
});

import { blocksOf, mcapRecords } from '../../src/record/mcap-reader.js';

/** All that a recording holds, unpacked, for a test that looks for a secret in it. */
export function textOfRecording(path: string): string {
  const records = [...mcapRecords(blocksOf(path), { maxBytes: Infinity, onCut() {} })];
  const texts = records.flatMap((record) => {
    if (record.type === 'Metadata' || record.type === 'Channel') return [...record.metadata.values()];
    return record.type === 'Message' ? Buffer.from(record.data).toString() : [];
  });
  return texts.join('\n');
}

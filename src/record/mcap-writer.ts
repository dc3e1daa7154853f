import { crc32 } from '@foxglove/crc';
import { McapChunkBuilder, McapRecordBuilder, type McapTypes, Opcode } from '@mcap/core';
import { TWINRIG_VERSION } from '../core/version.js';
import type { StreamedFile } from '../files/streamed-file.js';
import type { Topic } from './topics.js';
import { compress } from './zstd.js';

const CHUNK_BYTES = 512 * 1024;

interface Encoding {
  readonly profile: string;
  readonly schemaEncoding: string;
  readonly messageEncoding: string;
}

/**
 * Writes an indexed MCAP file, whose chunks are compressed once zstd is loaded. The library's own writer is
 * asynchronous and cannot be told to end a chunk. This one can, so a crash loses at most one chunk.
 */
export class McapWriter {
  private readonly records = new McapRecordBuilder();
  private readonly chunk = new McapChunkBuilder({ useMessageIndex: true });
  /** The summary's records, by group. */
  private readonly summary = new Map<Opcode, McapRecordBuilder>();
  private readonly schemaIds = new Map<string, number>();
  private readonly channelIds = new Map<string, number>();
  private readonly counts = new Map<number, number>();
  private readonly times = { first: 0n, last: 0n };
  private chunks = 0;
  private written = 0;

  constructor(
    private readonly file: StreamedFile,
    private readonly encoding: Encoding,
    private readonly metadata?: McapTypes.Metadata,
  ) {
    this.records.writeMagic();
    this.records.writeHeader({ profile: encoding.profile, library: `twinrig ${TWINRIG_VERSION}` });
    if (metadata) {
      const offset = this.position;
      const length = this.records.writeMetadata(metadata);
      this.group(Opcode.METADATA_INDEX).writeMetadataIndex({ name: metadata.name, offset, length });
    }
    this.drain();
  }

  /** Times are in nanoseconds, and must not decrease. */
  add(topic: Topic, logTime: bigint, data: Uint8Array): void {
    const channelId = this.channelIds.get(topic.name) ?? this.addChannel(topic);
    const sequence = this.counts.get(channelId) ?? 0;
    if (this.counts.size === 0) this.times.first = logTime;
    this.times.last = logTime;
    this.counts.set(channelId, sequence + 1);
    this.chunk.addMessage({ channelId, sequence, logTime, publishTime: logTime, data });
    if (this.chunk.byteLength > CHUNK_BYTES) this.flush();
  }

  flush(): void {
    const { chunk, records } = this;
    if (chunk.numMessages === 0) return;
    const { messageStartTime, messageEndTime, buffer } = chunk;
    const [compressed, uncompressedSize] = [compress(buffer), BigInt(buffer.length)];
    const stored = compressed ?? buffer;
    const shared = {
      messageStartTime,
      messageEndTime,
      uncompressedSize,
      compression: compressed ? 'zstd' : '',
    };
    const chunkStartOffset = this.position;
    const chunkLength = records.writeChunk({ ...shared, uncompressedCrc: crc32(buffer), records: stored });
    const messageIndexOffsets = new Map<number, bigint>();
    for (const index of chunk.indices) {
      messageIndexOffsets.set(index.channelId, this.position);
      records.writeMessageIndex(index);
    }
    this.group(Opcode.CHUNK_INDEX).writeChunkIndex({
      ...shared,
      chunkStartOffset,
      chunkLength,
      compressedSize: BigInt(stored.length),
      messageIndexOffsets,
      messageIndexLength: this.position - chunkStartOffset - chunkLength,
    });
    this.chunks++;
    chunk.reset();
    this.drain();
  }

  private get position(): bigint {
    return BigInt(this.written + this.records.length);
  }

  private addChannel({ name, schemaName, schema, metadata }: Topic): number {
    let schemaId = this.schemaIds.get(schemaName);
    if (schemaId === undefined) {
      schemaId = this.schemaIds.size + 1;
      this.schemaIds.set(schemaName, schemaId);
      const data = Buffer.from(schema());
      const record = { id: schemaId, name: schemaName, encoding: this.encoding.schemaEncoding, data };
      this.chunk.addSchema(record);
      this.group(Opcode.SCHEMA).writeSchema(record);
    }
    const id = this.channelIds.size + 1;
    const channel = {
      id,
      schemaId,
      topic: name,
      messageEncoding: this.encoding.messageEncoding,
      metadata: new Map(Object.entries(metadata)),
    };
    this.channelIds.set(name, id);
    this.chunk.addChannel(channel);
    this.group(Opcode.CHANNEL).writeChannel(channel);
    return id;
  }

  /** Writes the last chunk and the summary. */
  finish(): void {
    this.flush();
    const { records } = this;
    const counts = [...this.counts].map(([id, count]) => [id, BigInt(count)] as const);
    this.group(Opcode.STATISTICS).writeStatistics({
      messageCount: counts.reduce((total, [, count]) => total + count, 0n),
      schemaCount: this.schemaIds.size,
      channelCount: this.channelIds.size,
      attachmentCount: 0,
      metadataCount: this.metadata ? 1 : 0,
      chunkCount: this.chunks,
      messageStartTime: this.times.first,
      messageEndTime: this.times.last,
      channelMessageCounts: new Map(counts),
    });
    // A checksum of 0 means none. The chunks have their own.
    records.writeDataEnd({ dataSectionCrc: 0 });
    this.drain();

    const summaryStart = this.position;
    const offsets = [...this.summary].map(([groupOpcode, group]) => {
      const groupStart = this.position;
      this.drain(group);
      return { groupOpcode, groupStart, groupLength: this.position - groupStart };
    });
    const summaryOffsetStart = this.position;
    for (const offset of offsets) records.writeSummaryOffset(offset);
    records.writeFooter({ summaryStart, summaryOffsetStart, summaryCrc: 0 });
    records.writeMagic();
    this.drain();
  }

  private group(opcode: Opcode): McapRecordBuilder {
    const group = this.summary.get(opcode) ?? new McapRecordBuilder();
    this.summary.set(opcode, group);
    return group;
  }

  private drain(records = this.records): void {
    this.file.write(records.buffer);
    this.file.flush();
    this.written += records.length;
    records.reset();
  }
}

import { randomUUID } from 'node:crypto';
import { closeSync, fstatSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { isReplaceable, writing } from './atomic-write.js';
import { claimFreeName, targetOf } from './outputs.js';

const BUFFER_BYTES = 256 * 1024;

/**
 * A buffered file that is first written as a draft beside `path`. Nothing at `path` changes until `publish`, and a
 * draft that is never published is removed.
 */
export class StreamedFile {
  private file: number | undefined;
  /** Absent once published, and for a pipe or a device. */
  private draft: string | undefined;
  private published = false;
  private buffer: Buffer[] = [];
  private buffered = 0;

  constructor(private path: string) {
    if (isReplaceable(path)) this.draft = `${targetOf(path)}.${randomUUID().slice(0, 8)}.partial`;
  }

  write(content: string | Uint8Array): void {
    const bytes = Buffer.from(content);
    this.buffer.push(bytes);
    this.buffered += bytes.length;
    if (this.buffered >= BUFFER_BYTES) this.writeBuffer();
  }

  /** Writes out the buffer of a published file, so that its content survives if the process is killed. */
  flush(): void {
    if (this.published) this.writeBuffer();
  }

  /**
   * Renames the draft to its path, where writing may continue, and returns that path. Without `replace`, an existing
   * file is kept and the next free name is used.
   */
  publish(replace = true): string {
    this.writeBuffer();
    const { draft } = this;
    if (draft !== undefined) {
      if (!replace) this.path = claimFreeName(this.path);
      writing(this.path, () => renameSync(draft, targetOf(this.path)));
    }
    this.draft = undefined;
    this.published = true;
    return this.path;
  }

  close(): void {
    try {
      this.flush();
      if (this.published && this.file !== undefined && fstatSync(this.file).isFile()) fsyncSync(this.file);
    } finally {
      if (this.file !== undefined) closeSync(this.file);
      if (this.draft !== undefined) rmSync(this.draft, { force: true });
    }
  }

  private writeBuffer(): void {
    const bytes = Buffer.concat(this.buffer);
    [this.buffer, this.buffered] = [[], 0];
    writing(this.path, () => {
      this.file ??= openSync(this.draft ?? this.path, 'w');
      writeFileSync(this.file, bytes);
    });
  }
}

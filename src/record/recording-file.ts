import { InputError } from '../core/errors.js';
import { unwritable } from '../files/atomic-write.js';
import { StreamedFile } from '../files/streamed-file.js';
import { type Entry, type LogSink, RECORDING_VERSION, type Run } from './format.js';
import { McapWriter } from './mcap-writer.js';
import { type Message, RunTopics } from './topics.js';

const FLUSH_EVERY_MS = 250;
const JSON_MESSAGES = { profile: '', schemaEncoding: 'jsonschema', messageEncoding: 'json' };

/**
 * Streams a run to a temporary MCAP file, which `publish` renames. A write error is thrown later by `check` or `close`,
 * so that it never reaches the control loop.
 */
export class RecordingFile implements LogSink {
  private readonly file: StreamedFile;
  private writer: McapWriter | undefined;
  private topics: RunTopics | undefined;
  private timer: NodeJS.Timeout | undefined;
  private failure: Error | undefined;

  constructor(private readonly path: string) {
    this.file = new StreamedFile(path);
  }

  begin(run: Run): void {
    const metadata = new Map(
      Object.entries({ version: String(RECORDING_VERSION), run: JSON.stringify(run) }),
    );
    this.writer = new McapWriter(this.file, JSON_MESSAGES, { name: 'twinrig', metadata });
    this.topics = new RunTopics(run);
    this.add(this.topics.staticMessages);
    this.timer = setInterval(() => this.attempt((writer) => writer.flush()), FLUSH_EVERY_MS).unref();
  }

  write(entry: Entry): void {
    this.add(this.topics?.messagesOf(entry) ?? []);
  }

  /** Flushes the file and gives it its final name, which is returned. Writing then goes on. */
  publish(replace = true): string {
    let name = this.path;
    this.attempt((writer) => {
      writer.flush();
      name = this.file.publish(replace);
    });
    return name;
  }

  check(): void {
    if (this.failure) throw this.failure;
  }

  close(): void {
    clearInterval(this.timer);
    this.attempt((writer) => writer.finish());
    this.writer = undefined;
    this.file.close();
    this.check();
  }

  private attempt(work: (writer: McapWriter) => void): void {
    try {
      if (this.writer && !this.failure) work(this.writer);
    } catch (error) {
      this.failure = error instanceof InputError ? error : unwritable(this.path, error);
    }
  }

  private add(messages: readonly Message[]): void {
    this.attempt((writer) => {
      for (const { topic, time, body } of messages)
        writer.add(topic, BigInt(Math.round(time * 1e9)), Buffer.from(JSON.stringify(body())));
    });
  }
}

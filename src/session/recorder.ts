import { basename } from 'node:path';
import { Subscription } from 'rxjs';
import { DEFAULT_SCALE, type Rig, type RigRobot } from '../config/rig.js';
import { Interrupted, messageOf } from '../core/errors.js';
import type { Outcome } from '../core/game.js';
import type { Point } from '../core/geometry.js';
import type { Seconds } from '../core/units.js';
import { TWINRIG_VERSION } from '../core/version.js';
import type { LogSink, RecordedRobot, Run, Untimed } from '../record/format.js';
import { RecordingFile } from '../record/recording-file.js';
import { logEntriesOf } from './log-entries.js';
import type { RigSession } from './session.js';

/** The part of a game's report that the recorder reads. */
interface Result extends Outcome {
  readonly botFailures: readonly { seat: string; turn: number; reason: string; stderr?: string }[];
}

export interface RecorderOptions {
  readonly record?: string;
  readonly sinks?: readonly LogSink[];
  readonly secrets?: readonly string[];
}

export interface RunHeader {
  readonly seed: number;
  readonly rig?: Rig;
  readonly game?: Run['game'];
  readonly activity?: Run['activity'];
  readonly room?: Run['room'];
  placeOf?(entry: RigRobot): Pick<RecordedRobot, 'body' | 'start'>;
}

/**
 * Timestamps a run's log entries, redacts secrets from them, and passes them to the recording file and the other sinks.
 */
export class Recorder {
  /** The run's time. It never decreases, although each session has a clock of its own. */
  time: Seconds = 0;
  scale = DEFAULT_SCALE;
  private readonly file: RecordingFile | undefined;
  private readonly sinks: readonly LogSink[];
  private readonly secrets: readonly string[];
  private published = false;
  private isGame = false;
  private now: (() => Seconds) | undefined;

  constructor({ record, sinks = [], secrets = [] }: RecorderOptions) {
    this.file = record === undefined ? undefined : new RecordingFile(record);
    this.sinks = this.file ? [...sinks, this.file] : sinks;
    this.secrets = [...secrets, process.env.TWINRIG_MQTT_PASSWORD ?? ''].filter((secret) => secret !== '');
  }

  begin({ seed, rig, game, activity, room, placeOf }: RunHeader): void {
    this.scale = rig?.scale ?? DEFAULT_SCALE;
    this.isGame = game !== undefined;
    const robots = rig?.robots.map((entry) => ({ ...recordedRobot(entry), ...placeOf?.(entry) })) ?? [];
    const run: Run = {
      twinrig: TWINRIG_VERSION,
      started: new Date().toISOString(),
      seed,
      scale: this.scale,
      game,
      activity,
      room,
      rig: rig && { name: basename(rig.path), tick: rig.tick, obstacles: rig.obstacles, robots },
    };
    for (const sink of this.sinks) sink.begin(run);
  }

  /** Records a session's commands, samples and status, on its clock, until unsubscribed. */
  follow(session: RigSession, intended?: (robot: number) => Point): Subscription {
    const offset = this.time - session.clock.now();
    this.now = () => session.clock.now() + offset;
    const following = new Subscription(() => {
      this.now = undefined;
    });
    if (this.sinks.length > 0)
      following.add(logEntriesOf(session, offset, intended).subscribe((entry) => this.write(entry)));
    return following;
  }

  /**
   * Moves the recording to its path, once the run has got far enough to be worth keeping. Only the first call returns
   * the path.
   */
  publish(replace = true): string | undefined {
    if (this.published) return undefined;
    this.published = true;
    return this.file?.publish(replace);
  }

  write(entry: Untimed): void {
    this.time = Math.max(this.time, this.now?.() ?? 0);
    const timed = {
      ...(entry.kind === 'log' ? { ...entry, message: this.redact(entry.message) } : entry),
      time: this.time,
    };
    for (const sink of this.sinks) sink.write(timed);
    // With no game, a run has begun when a wheel is told to turn.
    if (!this.isGame && entry.kind === 'command' && (entry.wheels?.left || entry.wheels?.right))
      this.publish();
  }

  /** Throws if the file can no longer be written. */
  check(): void {
    this.file?.check();
  }

  /** Logs the result of a run that has no game. */
  conclude(message: string, isGood = true): void {
    this.write({ kind: 'log', level: isGood ? 'info' : 'error', source: 'result', message });
  }

  end(report: Result | undefined, fault: unknown): void {
    const botFailures = (report?.botFailures ?? []).map((failure) => ({
      ...failure,
      reason: this.redact(failure.reason),
      stderr: failure.stderr && this.redact(failure.stderr),
    }));
    const message = fault === undefined || fault instanceof Interrupted ? undefined : messageOf(fault);
    if (message !== undefined) this.write({ kind: 'log', level: 'error', source: 'twinrig', message });
    this.write({
      kind: 'end',
      report: report && { ...report, botFailures },
      fault: message && this.redact(message),
      interrupted: fault instanceof Interrupted || undefined,
    });
    for (const sink of this.sinks) sink.close();
  }

  redact(text: string): string {
    return this.secrets.reduce((rest, secret) => rest.replaceAll(secret, '[secret]'), text);
  }
}

/**
 * A robot as a recording describes it. Ports, brokers and paths are left out: they are private, and do not affect how
 * it moved.
 */
function recordedRobot({ id, link, twin, nominal, model }: RigRobot): RecordedRobot {
  const [asBuilt, calibration] = [nominal, model].map((one) =>
    JSON.parse(JSON.stringify({ ...one, board: one.board && { ...one.board, image: undefined } })),
  );
  return { id, twin: twin !== undefined, link: link.type, nominal: asBuilt, calibration };
}

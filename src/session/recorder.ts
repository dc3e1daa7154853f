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
import { robotEntries } from './robot-entries.js';
import type { RigSession } from './session.js';

/** A game's report, as far as a recorder needs to know it. */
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

/** Puts the times to a run's entries, keeps secrets out of them, and hands them to its file and its other sinks. */
export class Recorder {
  /** Never decreases, though each connection has a clock of its own. */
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
    const robots = rig?.robots.map((entry) => ({ ...described(entry), ...placeOf?.(entry) })) ?? [];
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

  /** Records all that these robots are told and say, on their clock, until unsubscribed. */
  follow(session: RigSession, intended?: (robot: number) => Point): Subscription {
    const offset = this.time - session.clock.now();
    this.now = () => session.clock.now() + offset;
    const following = new Subscription(() => {
      this.now = undefined;
    });
    if (this.sinks.length > 0)
      following.add(robotEntries(session, offset, intended).subscribe((entry) => this.write(entry)));
    return following;
  }

  /** Puts the file in place, once something has happened that is worth a file. The first call returns its name. */
  publish(replace = true): string | undefined {
    if (this.published) return undefined;
    this.published = true;
    return this.file?.publish(replace);
  }

  write(entry: Untimed): void {
    this.time = Math.max(this.time, this.now?.() ?? 0);
    const timed = {
      ...(entry.kind === 'log' ? { ...entry, message: this.hidden(entry.message) } : entry),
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

  /** Says what came of a run with no game. */
  conclude(message: string, isGood = true): void {
    this.write({ kind: 'log', level: isGood ? 'info' : 'error', source: 'result', message });
  }

  end(report: Result | undefined, fault: unknown): void {
    const botFailures = (report?.botFailures ?? []).map((failure) => ({
      ...failure,
      reason: this.hidden(failure.reason),
      stderr: failure.stderr && this.hidden(failure.stderr),
    }));
    const message = fault === undefined || fault instanceof Interrupted ? undefined : messageOf(fault);
    if (message !== undefined) this.write({ kind: 'log', level: 'error', source: 'twinrig', message });
    this.write({
      kind: 'end',
      report: report && { ...report, botFailures },
      fault: message && this.hidden(message),
      interrupted: fault instanceof Interrupted || undefined,
    });
    for (const sink of this.sinks) sink.close();
  }

  hidden(text: string): string {
    return this.secrets.reduce((rest, secret) => rest.replaceAll(secret, '[secret]'), text);
  }
}

/** Ports and brokers are left out: they say where the robot lives, and nothing of how it moved. */
function described({ id, link, twin, nominal, model }: RigRobot): RecordedRobot {
  const [asBuilt, calibration] = [nominal, model].map((one) =>
    JSON.parse(JSON.stringify({ ...one, board: one.board && { ...one.board, image: undefined } })),
  );
  return { id, twin: twin !== undefined, link: link.type, nominal: asBuilt, calibration };
}

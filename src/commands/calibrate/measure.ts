import { Subscription } from 'rxjs';
import { DirectDrive } from '../../bridge/direct-drive.js';
import { whileSeen } from '../../bridge/unseen.js';
import { FitError, SetupError } from '../../calibrate/errors.js';
import { identifyCoarsely } from '../../calibrate/experiment/coarse.js';
import { identifyByPulses } from '../../calibrate/experiment/coarse-pulses.js';
import { type Estimate, estimateParameters, legsOfTrials } from '../../calibrate/experiment/estimation.js';
import { FitThread } from '../../calibrate/experiment/fit-thread.js';
import { type Fitter, fitInline } from '../../calibrate/experiment/fits.js';
import { LidarReference } from '../../calibrate/experiment/lidar-reference.js';
import { Manoeuvres } from '../../calibrate/experiment/manoeuvres.js';
import { type Pattern, planFor } from '../../calibrate/experiment/plan.js';
import { needsRetuning, retune, type Tuning } from '../../calibrate/experiment/retune.js';
import { centre, firstReach, runExperiment } from '../../calibrate/experiment/run.js';
import type { SavedTrials } from '../../calibrate/experiment/saved-trials.js';
import { type Operator, TapeReference } from '../../calibrate/experiment/tape-reference.js';
import type { ReferenceName, ReferenceSensor, Trial } from '../../calibrate/experiment/trial.js';
import type { Rig, RigRobot } from '../../config/rig.js';
import { HardwareError, InputError } from '../../core/errors.js';
import type { Face } from '../../core/face.js';
import { Random } from '../../core/random.js';
import type { Metres, Seconds } from '../../core/units.js';
import { VirtualClock } from '../../core/virtual-clock.js';
import type { Layout } from '../../session/layout.js';
import { type OneRobotOptions, withRobot } from '../../session/one-robot.js';
import type { RigSession } from '../../session/session.js';
import { readKnownRoom } from './known-room.js';
import { linkDelayOf } from './link-delay.js';
import { trackerReference, underCamera } from './tracked-floor.js';
import { twinOperator } from './twin-operator.js';

const DEFAULT_FLOOR: Metres = 1.5;
/**
 * A range offset and a range scale bend a wall differently, but that shows only after averaging the noise this
 * long.
 */
const ROOM_SCAN_TIME: Seconds = 5;

/** What is around a robot that finds open floor by itself. */
export interface Surroundings {
  /** The true room, for a twin. */
  readonly layout?: Layout;
  /** The mapped walls, for a robot that has a tracker and no lidar to see them with. */
  readonly walls?: readonly Face[];
}

export interface MeasureOptions extends OneRobotOptions {
  /** By default the lidar, else the tracker, else a tape. */
  readonly with?: ReferenceName;
  readonly pattern?: Pattern;
  /** The diameter of the clear floor. */
  readonly floor?: Metres;
  /** Asks for the length of one straight run, which gives the lidar's range scale. */
  readonly tapedRun?: boolean;
  /** A list of the room's measured walls, which also gives the range scale. */
  readonly room?: string;
  /** If given, the robot drives to open floor by itself, and nobody has to stand it in a clear circle. */
  readonly roam?: Surroundings;
  /**
   * Runs the fits needed while the robot is connected. By default they run in a worker thread, unless time is
   * virtual.
   */
  readonly runFit?: Fitter;
  /** The person who attends a real robot. A twin has a simulated one. */
  readonly operator: (id: string) => Operator;
  readonly onProgress?: (id: string, done: number, total: number) => void;
}

/** An experiment ends in an estimate, or in the `problem` that kept its trials from giving one. */
export type Measurement = ({ readonly estimate: Estimate } | { readonly problem: string }) & {
  readonly rigSeconds: Seconds;
  /** Only on a twin. */
  readonly contacts?: number;
};

export function referenceFor({ id, model }: RigRobot, wanted?: ReferenceName): ReferenceName {
  const has = { lidar: model.lidar, tracker: model.marker, tape: true };
  if (!wanted) return has.lidar ? 'lidar' : has.tracker ? 'tracker' : 'tape';
  if (has[wanted]) return wanted;
  throw new InputError(
    `--with ${wanted}: the rig gives robot "${id}" no ${wanted}. Add it, or use --with tape.`,
  );
}

/** Refuses a way to measure the lidar's range scale that this robot cannot take. */
export function checkScaleOptions(entry: RigRobot, options: MeasureOptions): void {
  const { tapedRun, room } = options;
  if (!tapedRun && room === undefined) return;
  const [flag, name] = [tapedRun ? '--taped-run' : '--room', referenceFor(entry, options.with)];
  if (tapedRun && room !== undefined)
    throw new InputError("--taped-run and --room both measure the lidar's range scale. Give one of them.");
  if (name !== 'lidar')
    throw new InputError(
      `${flag} measures a lidar's range scale, and robot "${entry.id}" is calibrated by the ${name}. Leave it out.`,
    );
  if (tapedRun && !entry.model.ticksPerTurn)
    throw new InputError(
      `--taped-run: robot "${entry.id}" cannot hold a straight line, as it has no encoders. Use --room.`,
    );
  if (room !== undefined) readKnownRoom(room, entry);
}

/** Runs one robot's experiment from where `saved` left off, and fits it. */
export async function measure(
  rig: Rig,
  entry: RigRobot,
  saved: SavedTrials,
  options: MeasureOptions,
): Promise<Measurement> {
  const { id, model } = entry;
  const { floor = DEFAULT_FLOOR, pattern = 'runs', roam } = options;
  const name = referenceFor(entry, options.with);
  const isByCamera = name === 'tracker' && rig.tracker?.camera !== undefined;
  const plan = planFor(model, name, pattern, options.tapedRun);
  const room = options.room === undefined ? undefined : readKnownRoom(options.room, entry);
  const done = saved.read();
  if (done.length > 0) options.warn?.(`Robot "${id}" resumes after ${done.length} of ${plan.length} trials.`);
  let trialsDone = done.length;
  const terminalHint =
    !entry.twin && (name === 'tape' || options.tapedRun) ? ' Any question is in the terminal.' : '';
  const announce = (task: string): void =>
    options.recorder?.write({
      kind: 'task',
      text: `Robot "${id}": ${task}.${terminalHint}`,
      progress: trialsDone / plan.length,
    });
  announce(`first moves, before ${plan.length - trialsDone} trials by the ${name}`);
  const onTrial = (trials: readonly Trial[]): void => {
    saved.write(trials);
    trialsDone = trials.length;
    announce(`${trialsDone} of ${plan.length} trials by the ${name} are done`);
    options.onProgress?.(id, trials.length, plan.length);
  };

  let rigSeconds = 0;
  let contacts: number | undefined;

  /**
   * Runs the experiment, and returns the final fit as a function to call after disconnecting. If the first moves
   * show that the speed loop is badly tuned, it returns a `Tuning` to reconnect with.
   */
  async function experimentOn(
    session: RigSession,
    until: Subscription,
    tuning?: Tuning,
  ): Promise<(() => Estimate) | Tuning> {
    const { clock, twin } = session;
    const runFit = options.runFit ?? fitterFor(session, until);
    const [robot] = session.robots;
    const direct = new DirectDrive(
      isByCamera ? whileSeen(robot, model, clock, until) : robot,
      clock,
      options.signal,
    );
    const operator = twin
      ? twinOperator(twin, new Random(options.seed ?? 1, `${id}/tape`))
      : options.operator(id);
    const reference: ReferenceSensor = {
      lidar: () => new LidarReference(robot, clock, model, runFit, until),
      tracker: () => trackerReference(session, until, roam?.walls),
      tape: () => new TapeReference(operator),
    }[name]();
    const experiment = {
      model,
      plan,
      reference,
      operator,
      runFit,
      floor,
      roams: roam && name !== 'tape',
      onTrial,
    };
    const manoeuvres = new Manoeuvres(robot, direct, model, until);
    await direct.arm();
    const linkDelay = await linkDelayOf(session);
    let reach = await firstReach(manoeuvres, experiment);
    if (tuning) manoeuvres.model = tuning.model;
    else if (model.ticksPerTurn) {
      const found = await identifyCoarsely(manoeuvres, model, reference, reach);
      if (needsRetuning(found, model)) return retune(manoeuvres, found, model, entry.nominal);
    } else await identifyByPulses(manoeuvres, model, reference);
    if (experiment.roams) reach = await centre(manoeuvres, experiment);
    const coarse = manoeuvres.model;
    const roomScale =
      room && reference instanceof LidarReference
        ? await runFit('scaleByRoom', await reference.averagedScan(ROOM_SCAN_TIME), room.walls.faces)
        : undefined;
    const trials = await runExperiment(manoeuvres, experiment, reach, done);
    robot.stop();
    const observed = { trials, driverModel: model, reference: { name, noise: reference.noise } };
    for (const leg of model.ticksPerTurn ? legsOfTrials(observed, 'fit', 'check') : [])
      options.recorder?.write({ kind: 'leg', of: id, witness: name, ...leg, steps: [...leg.steps] });
    return () => estimateParameters(observed, coarse, { linkDelay, roomScale });
  }

  /** A driver is configured as it connects, so a new tuning needs a new connection. */
  async function connectAndMeasure(tuning?: Tuning): Promise<Estimate> {
    const lidar = name === 'lidar' ? entry.lidar : undefined;
    const tuned = { ...entry, lidar, model: tuning?.driver ?? model };
    const givenLayout = room ?? roam?.layout;
    const layout = givenLayout
      ? { ...givenLayout, placed: [{ ...givenLayout.placed[0], entry: tuned }] }
      : underCamera(rig, tuned);
    const result = await withRobot(
      // Drop a camera that is not the reference, so that the user is not asked to open its page.
      rig.tracker?.camera && !isByCamera ? { ...rig, tracker: undefined } : rig,
      tuned,
      options,
      async (session) => {
        const [until, began] = [new Subscription(), session.clock.now()];
        try {
          return await session.time.until(experimentOn(session, until, tuning));
        } finally {
          until.unsubscribe();
          rigSeconds += session.clock.now() - began;
          contacts = session.twin && (contacts ?? 0) + session.twin.truth(0).contacts;
        }
      },
      layout,
    );
    return 'driver' in result ? connectAndMeasure(result) : result();
  }

  try {
    return { estimate: await connectAndMeasure(), rigSeconds, contacts };
  } catch (error) {
    if (error instanceof SetupError)
      throw new HardwareError(`Robot "${id}" was not calibrated. ${error.message} Then run this again.`);
    if (error instanceof FitError) return { problem: error.message, rigSeconds, contacts };
    if (error instanceof HardwareError && trialsDone > 0)
      error.message += ` Run this again to resume after ${trialsDone} of ${plan.length} trials.`;
    throw error;
  }
}

/** On the wall clock, fits run in a worker thread so that they do not hold up the control loop. */
export function fitterFor({ clock }: RigSession, until: Subscription): Fitter {
  if (clock instanceof VirtualClock) return fitInline;
  const thread = new FitThread();
  until.add(() => void thread.close());
  return thread.runFit;
}

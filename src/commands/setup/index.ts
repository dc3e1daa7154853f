import type { RigRobot } from '../../config/rig.js';
import { HardwareError, InputError, Interrupted } from '../../core/errors.js';
import type { Seconds } from '../../core/units.js';
import { defaultGame } from '../game-fit.js';
import { SetupContext, type SetupOptions } from './context.js';
import { type Dialogue, NeedsPerson } from './dialogue.js';
import { discardProgress, type Progress, saveProgress } from './progress.js';
import { completeRigFile, findRigFile } from './rig-file.js';
import type { Step } from './step.js';
import { calibration } from './steps/calibration.js';
import { firmware } from './steps/firmware.js';
import { firstGame } from './steps/first-game.js';
import { floor } from './steps/floor.js';
import { floorWiring } from './steps/floor-wiring.js';
import { forecast } from './steps/forecast.js';
import { gameSize } from './steps/game-size.js';
import { parts } from './steps/parts.js';
import { ports } from './steps/ports.js';
import { room } from './steps/room.js';
import { clearStops, stopSwitch } from './steps/stop-switch.js';
import { webcam } from './steps/webcam.js';
import { wifi } from './steps/wifi.js';
import { wiring } from './steps/wiring.js';

const STEPS: readonly Step[] = [
  wifi,
  ports,
  firmware,
  webcam,
  parts,
  wiring,
  stopSwitch,
  floor,
  floorWiring,
  calibration,
  room,
  gameSize,
  forecast,
  firstGame,
];

export interface SetupReport {
  /** Absolute paths. */
  readonly rig: string;
  readonly calibration?: string;
  readonly room?: string;
  /** The game that suits this many robots. */
  readonly game: string;
  readonly steps: readonly { readonly step: string; readonly found: string }[];
  readonly leftOut: readonly { readonly step: string; readonly later: string }[];
  /** The edits made to the rig file. */
  readonly changes: Progress['changes'];
  /** Why a round would not last. */
  readonly problems: readonly string[];
  /** The time for which robots were connected. */
  readonly rigSeconds: Seconds;
  /** Only on twins. */
  readonly contacts?: number;
}

/** Runs the steps from a robot's parts to its first game, resuming where an earlier run stopped. */
export async function setUpRig(options: SetupOptions, dialogue: Dialogue): Promise<SetupReport> {
  const path = await findRigFile(options, dialogue);
  if (options.restart) discardProgress(path);
  const setup = new SetupContext(path, dialogue, options);
  const { progress, problems } = setup;
  const finished = Object.keys(progress.done);
  if (finished.length > 0)
    dialogue.say(`Resuming after "${finished.at(-1)}". To begin again, add --restart.`);
  await withRetry(dialogue, () => completeRigFile(setup));
  if (options.clearEmergencyStop) await clearStops(setup, setup.rig.robots);

  const leftOut: { step: string; later: string }[] = [];
  for (const step of STEPS) {
    for (const index of step.perRobot ? setup.rig.robots.keys() : [0]) {
      const { rig } = setup;
      const title = titleOf(step, rig.robots[index]);
      if (title in progress.done || step.applies?.(rig.robots[index], rig) === false || problems.length > 0)
        continue;
      if (options.signal?.aborted) throw new Interrupted();
      dialogue.begin(title);
      try {
        progress.done[title] = await withRetry(dialogue, () => step.run(setup, setup.rig.robots[index]));
        dialogue[problems.length > 0 ? 'warn' : 'succeed'](progress.done[title]);
      } catch (error) {
        if (!(error instanceof NeedsPerson)) throw error;
        leftOut.push({ step: title, later: step.later ?? 'Run "twinrig setup" without --yes.' });
        dialogue.say('This step needs a person, so it is left out.');
      } finally {
        saveProgress(path, progress);
      }
    }
  }
  discardProgress(path);
  const { rig } = setup;
  const { done, changes, rigSeconds, contacts } = progress;
  const steps = Object.entries(done).map(([step, found]) => ({ step, found }));
  return {
    rig: rig.path,
    calibration: rig.calibration,
    room: rig.room,
    game: defaultGame(rig),
    steps,
    leftOut,
    changes,
    problems,
    rigSeconds,
    contacts,
  };
}

function titleOf({ title, perRobot }: Step, { id }: RigRobot): string {
  return perRobot ? `${title} of "${id}"` : title;
}

/** After an error, lets the user fix the cause and try again. */
async function withRetry<T>(dialogue: Dialogue, work: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!dialogue.attended || !(error instanceof InputError || error instanceof HardwareError)) throw error;
      dialogue.warn(error.message);
      if (!(await dialogue.confirm('Try again, once that is fixed?', true))) throw error;
    }
  }
}

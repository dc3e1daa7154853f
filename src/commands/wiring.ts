import { DirectDrive } from '../bridge/direct-drive.js';
import { findWiring, type WheelMotion, type WheelObserver } from '../calibrate/wiring.js';
import type { Wiring } from '../config/board-schema.js';
import { requireAbility } from '../config/firmwares.js';
import { loadRig } from '../config/load.js';
import type { Rig, RigRobot } from '../config/rig.js';
import { correctionsOf, correctWiring, describeWiring } from '../config/wiring-corrections.js';
import { every } from '../core/clock.js';
import { SIDES } from '../core/kinematics.js';
import { type OneRobotOptions, robotsCalled, withRecorder, withRobot } from '../session/one-robot.js';
import type { RigSession } from '../session/session.js';

export interface WiringOptions extends OneRobotOptions {
  readonly rig: string;
  readonly robot?: string;
  /** Asks the user which wheel of a real robot turned. A twin's true outputs are read instead. */
  readonly person: (id: string) => Promise<WheelObserver>;
}

export interface WiringReport {
  readonly id: string;
  readonly corrections: readonly (keyof Wiring)[];
  readonly mended: boolean;
}

export function describeReport({ corrections, mended }: Omit<WiringReport, 'id'>): string {
  return `${describeWiring(corrections)}. ${mended ? 'The rig file is now corrected.' : 'The rig file was right already.'}`;
}

export function describeReports(reports: readonly WiringReport[]): string {
  return reports.map((report) => `${report.id}: ${describeReport(report)}`).join('\n');
}

/** Finds each robot's crossed wires, and writes the corrections into the rig file. */
export async function checkWiring(options: WiringOptions): Promise<WiringReport[]> {
  const rig = loadRig(options.rig, { plugins: options.plugins });
  const entries = robotsCalled(rig, options.robot);
  for (const { model } of entries) requireAbility(model, 'duty', 'the wiring check');
  return withRecorder('Wiring check', rig, options, (recorder) =>
    checkEach(rig, entries, { ...options, recorder }),
  );
}

async function checkEach(
  rig: Rig,
  entries: readonly RigRobot[],
  options: WiringOptions,
): Promise<WiringReport[]> {
  const reports: WiringReport[] = [];
  for (const entry of entries) {
    const { id } = entry;
    const model = { ...entry.model, wiring: undefined };
    let outputsDone = 0;
    const announce = (task: string): void =>
      options.recorder?.write({
        kind: 'task',
        text: `Robot "${id}": ${task}.${entry.twin ? '' : ' Answer in the terminal.'}`,
        progress: (reports.length + outputsDone / SIDES.length) / entries.length,
      });
    announce('it must stand on a box, with its wheels in the air');
    const person = entry.twin ? undefined : await options.person(id);
    const wiring = await withRobot(
      { ...rig, tracker: undefined },
      { ...entry, model, lidar: undefined },
      options,
      (session) => {
        session.twin?.pickUp(0);
        const direct = new DirectDrive(session.robots[0], session.clock, options.signal);
        const observer: WheelObserver = (pulse) => {
          announce(`pulsing the ${SIDES[outputsDone]} output, to see which wheel turns`);
          outputsDone++;
          return (person ?? twinObserver(session))(pulse);
        };
        return session.time.until(findWiring(session.robots[0], direct, model, observer));
      },
    );
    reports.push({ id, corrections: correctionsOf(wiring), mended: correctWiring(rig.path, id, wiring) });
  }
  options.recorder?.conclude(describeReports(reports));
  return reports;
}

export type WheelAnswer = WheelMotion | 'none' | 'again';

/** Pulses a motor and asks the user which wheel turned, for as long as they want to see it again. */
export function askingObserver(
  say: (text: string) => void,
  ask: (question: string) => Promise<WheelAnswer>,
): WheelObserver {
  return async (pulse) => {
    for (;;) {
      say('Watch the wheels: one will turn three times.');
      await pulse();
      const answer = await ask('Which wheel turned, and which way would it drive the robot?');
      if (answer !== 'again') return answer === 'none' ? undefined : answer;
    }
  };
}

function twinObserver({ twin, clock }: RigSession): WheelObserver {
  return async (pulse) => {
    let seen: WheelMotion | undefined;
    const watching = every(clock, 0.05).subscribe(() => {
      for (const wheel of SIDES) {
        const duty = twin?.truth(0).duty[wheel] ?? 0;
        if (Math.abs(duty) > 0.5) seen = { wheel, backward: duty < 0 };
      }
    });
    await pulse().finally(() => watching.unsubscribe());
    return seen;
  };
}

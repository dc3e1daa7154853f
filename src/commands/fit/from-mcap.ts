// What `fit` and `localize` take from a recording.
import { MIN_ROWS, PERCENT_DUTY, type Sweep } from '../../calibrate/motors/sweep.js';
import type { Leg } from '../../calibrate/odometry/leg.js';
import type { OdometryRecording } from '../../calibrate/odometry/runs.js';
import { unwrapped } from '../../calibrate/recordings/pose-csv.js';
import { type Pose, TURN } from '../../core/geometry.js';
import { bySide, SIDES, type Wheels } from '../../core/kinematics.js';
import { mean, median } from '../../core/statistics.js';
import { suggest } from '../../core/suggest.js';
import type { Volts } from '../../core/units.js';
import { fileError, quote } from '../../files/user-file.js';
import type { Entry, RecordedRobot, Recording } from '../../record/format.js';

/** A sweep's rows are this far apart, in percent of full duty. */
const DUTY_STEP = 2;
/** Speeds are measured over this many reports, in which the duty may change by `STEADY` at most. */
const REPORTS = 8;
const STEADY = 0.08;

/** The robot called `id`, or else the first whose wheels were driven. */
export function robotIn(recording: Recording, id: string | undefined): RecordedRobot {
  const { name, run } = recording;
  if (!run.rig)
    throw fileError(
      name,
      'This is a simulation, with no wheels or lidar to measure. Record a run with --rig.',
    );
  const ids = run.rig.robots.map((robot) => robot.id);
  const wanted = id ?? firstDriven(recording, ids);
  const robot = run.rig.robots.find((one) => one.id === wanted);
  if (robot) return robot;
  throw fileError(name, `This recording has no robot ${quote(wanted)}. ${suggest(wanted, ids)}`);
}

export function odometryIn(recording: Recording, robot: RecordedRobot): OdometryRecording {
  const { wheelDiameter, track, lidar, marker, rangeSensors } = robot.calibration;
  const path = `${recording.name} (${robot.id})`;
  const [sensorLegs, robotLegs]: Leg[][] = [[], []];
  const poses: Pose[] = [];
  const travels: Wheels[] = [];
  let travel: Wheels | undefined;
  for (const entry of recording.entries('leg', 'wheels', 'pose')) {
    if (entry.of !== robot.id) continue;
    if (entry.kind === 'leg') (entry.witness === 'lidar' ? sensorLegs : robotLegs).push(entry);
    else if (entry.kind === 'wheels') travel = entry.travel;
    else if (travel) {
      poses.push(entry.pose);
      travels.push(travel);
    }
  }
  if (sensorLegs.length + robotLegs.length > 0) return { path, runs: [], sensorLegs, robotLegs };
  // With no map, a lidar corrects no pose, and the wheels would be fitted to their own counts.
  const hasMap = recording.run.game || recording.run.room;
  if (poses.length < 2 || !(marker || (hasMap && (lidar || rangeSensors)))) {
    throw fileError(
      path,
      'Wheel sizes need encoders and an outside measurement. Record a calibration, a run under a tracker, or a game or a run in a --room with a lidar.',
    );
  }
  const steps = travels
    .slice(1)
    .map((after, at) => bySide((side) => (2 * (after[side] - travels[at][side])) / wheelDiameter[side]));
  return {
    path,
    runs: [{ name: robot.id, poses: unwrapped(poses), steps }],
    sensorLegs,
    nominal: { wheelDiameter, track },
  };
}

/** The steady speed and the battery at each duty that both wheels were held near, with the motors' lag taken out. */
export function sweepIn(recording: Recording, robot: RecordedRobot): Sweep {
  const { wheelDiameter, motors } = robot.calibration;
  const seen = bySide(() => new Map<number, number[]>());
  const batteries = new Map<number, Volts[]>();
  const recent: Entry<'wheels'>[] = [];
  for (const entry of recording.entries('wheels')) {
    if (entry.of !== robot.id || !entry.travel) continue;
    if (recent.push(entry) > REPORTS) recent.shift();
    if (recent.length < REPORTS) continue;
    for (const side of SIDES) {
      const duties = recent.map(({ duty }) => duty[side]);
      const speed = (from: number, to: number): number =>
        ((recent[to].travel?.[side] ?? 0) - (recent[from].travel?.[side] ?? 0)) /
        (recent[to].takenAt - recent[from].takenAt);
      const [middle, last] = [REPORTS / 2, REPORTS - 1];
      const change = (speed(middle, last) - speed(0, middle)) / ((entry.takenAt - recent[0].takenAt) / 2);
      const steady = speed(0, last) + motors[side].lag * change;
      if (Math.max(...duties) - Math.min(...duties) > STEADY || !Number.isFinite(steady)) continue;
      const command = DUTY_STEP * Math.round((100 * mean(duties)) / DUTY_STEP);
      note(seen[side], command, (60 * 2 * steady) / wheelDiameter[side] / TURN);
      if (entry.battery) note(batteries, command, entry.battery);
    }
  }
  const rows = [...seen.left].flatMap(([command, left]) => {
    const right = seen.right.get(command);
    const voltages = batteries.get(command);
    const battery = voltages && median(voltages);
    return right
      ? { command: bySide(() => command), rpm: { left: median(left), right: median(right) }, battery }
      : [];
  });
  if (rows.length >= MIN_ROWS) return { kind: 'sweep', unit: PERCENT_DUTY, rows };
  throw fileError(
    recording.name,
    `Robot "${robot.id}" has speeds for ${rows.length} steady duties, and a curve needs ${MIN_ROWS}. Record "twinrig calibrate" on a robot with encoders.`,
  );
}

function note(byCommand: Map<number, number[]>, command: number, value: number): void {
  const values = byCommand.get(command) ?? [];
  byCommand.set(command, values);
  values.push(value);
}

function firstDriven(recording: Recording, ids: readonly string[]): string {
  const driven = new Set<string>();
  for (const { of, duty } of recording.entries('wheels')) {
    if (duty.left !== 0 || duty.right !== 0) driven.add(of);
    if (driven.has(ids[0])) break;
  }
  return ids.find((id) => driven.has(id)) ?? ids[0];
}

// Extracts the data for `fit odometry` and `fit motors` from a recording.
import { MIN_ROWS, PERCENT_DUTY, type Sweep } from '../../calibrate/motors/sweep.js';
import type { Leg } from '../../calibrate/odometry/leg.js';
import type { OdometryRecording } from '../../calibrate/odometry/runs.js';
import { unwrapped } from '../../calibrate/recordings/pose-csv.js';
import { type Pose, TURN } from '../../core/geometry.js';
import { bySide, SIDES, type Wheels } from '../../core/kinematics.js';
import { mean, median } from '../../core/statistics.js';
import type { Volts } from '../../core/units.js';
import { fileError } from '../../files/user-file.js';
import type { Entry, RecordedRobot, Recording } from '../../record/format.js';

/** A sweep's rows are this far apart, in percent of full duty. */
const DUTY_STEP = 2;
/** Speeds are measured over this many reports, in which the duty may change by `MAX_DUTY_CHANGE` at most. */
const WINDOW_REPORTS = 8;
const MAX_DUTY_CHANGE = 0.08;

/** A calibration's recorded legs if it has any, and otherwise the estimated poses beside the encoder steps. */
export function odometryDataIn(recording: Recording, robot: RecordedRobot): OdometryRecording {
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

/**
 * The steady-state speed and battery voltage at each duty that both wheels held. A first-order model takes the
 * motors' lag out of the speeds.
 */
export function sweepIn(recording: Recording, robot: RecordedRobot): Sweep {
  const { wheelDiameter, motors } = robot.calibration;
  const rpms = bySide(() => new Map<number, number[]>());
  const batteries = new Map<number, Volts[]>();
  const recent: Entry<'wheels'>[] = [];
  for (const entry of recording.entries('wheels')) {
    if (entry.of !== robot.id || !entry.travel) continue;
    if (recent.push(entry) > WINDOW_REPORTS) recent.shift();
    if (recent.length < WINDOW_REPORTS) continue;
    for (const side of SIDES) {
      const duties = recent.map(({ duty }) => duty[side]);
      const speed = (from: number, to: number): number =>
        ((recent[to].travel?.[side] ?? 0) - (recent[from].travel?.[side] ?? 0)) /
        (recent[to].takenAt - recent[from].takenAt);
      const [middle, last] = [WINDOW_REPORTS / 2, WINDOW_REPORTS - 1];
      const change = (speed(middle, last) - speed(0, middle)) / ((entry.takenAt - recent[0].takenAt) / 2);
      const steady = speed(0, last) + motors[side].lag * change;
      if (Math.max(...duties) - Math.min(...duties) > MAX_DUTY_CHANGE || !Number.isFinite(steady)) continue;
      const command = DUTY_STEP * Math.round((100 * mean(duties)) / DUTY_STEP);
      append(rpms[side], command, (60 * 2 * steady) / wheelDiameter[side] / TURN);
      if (entry.battery) append(batteries, command, entry.battery);
    }
  }
  const rows = [...rpms.left].flatMap(([command, left]) => {
    const right = rpms.right.get(command);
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

function append(byCommand: Map<number, number[]>, command: number, value: number): void {
  const values = byCommand.get(command) ?? [];
  byCommand.set(command, values);
  values.push(value);
}

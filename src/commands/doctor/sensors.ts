import type { RigRobot } from '../../config/rig.js';
import { millimetres, percent } from '../../core/format.js';
import { TURN } from '../../core/geometry.js';
import { LIDARS } from '../../core/lidar-models.js';
import { sum } from '../../core/statistics.js';
import type { Seconds } from '../../core/units.js';
import { quote } from '../../files/user-file.js';
import { type CheckResult, checkResult } from './check.js';
import type { LinkMonitor, RobotMonitor } from './monitors.js';

/** With no minimum in the rig file, a battery under this share of its voltage counts as flat. */
const FLAT_SHARE = 0.75;
/** Rates are in hertz. */
const MIN_SCAN_RATE = 3;
const MIN_POSE_RATE = 8;
/** The fraction of a lidar's readings that must have a return. */
const MIN_RETURNS = 0.25;

export function checkBattery({ model }: RigRobot, monitor: RobotMonitor): CheckResult {
  const volts = monitor.all('wheels').at(-1)?.battery;
  if (volts === undefined) return checkResult('battery', 'skipped', 'the board does not measure it');
  const { reference, minimum = FLAT_SHARE * reference } = model.battery;
  const detail = `${volts.toFixed(2)} V`;
  if (volts >= minimum) return checkResult('battery', 'ok', detail);
  const fix = 'Charge it, and check that it is switched on and that the divider in the rig file is right.';
  return checkResult('battery', 'failed', `${detail}, and it is flat below ${minimum.toFixed(2)} V. ${fix}`);
}

export function checkLidar(
  { lidar }: RigRobot,
  monitor: RobotMonitor,
  { count, link }: LinkMonitor,
  duration: Seconds,
): CheckResult[] {
  if (lidar === undefined) return [];
  const { name, baud } = LIDARS[lidar.model];
  const scans = monitor.all('scan');
  if (scans.length === 0) {
    const detail =
      count === 0
        ? `Nothing arrives on ${link.name}. Check that the lidar has power and turns, and that this is its port.`
        : `Bytes arrive on ${link.name}, but no ${name} scan. Check the model, and the baud rate, usually ${baud}.`;
    return [checkResult('lidar', 'fault', detail)];
  }
  const ranges = scans.flatMap((scan) => Array.from(scan.ranges));
  const turns = sum(scans.map((scan) => Math.abs(scan.angleStep) * scan.ranges.length)) / TURN / duration;
  const returns = ranges.filter((range) => range > 0).length / ranges.length;
  const detail = `${turns.toFixed(1)} turns a second, ${percent(returns)} of readings return`;
  const failed = (cause: string): CheckResult[] => [checkResult('lidar', 'failed', `${detail}. ${cause}`)];
  if (turns < MIN_SCAN_RATE)
    return failed('That is too few turns. Check its supply, its belt and its cable.');
  if (returns >= MIN_RETURNS) return [checkResult('lidar', 'ok', detail)];
  return failed("It sees too little. Uncover it, and stand it among the arena's walls.");
}

export function checkRangeSensors({ model }: RigRobot, monitor: RobotMonitor): CheckResult[] {
  return (model.rangeSensors ?? []).map((_, index) => {
    const check = `range sensor ${index + 1}`;
    const range = monitor.all('range').findLast(({ sensor }) => sensor === index)?.range;
    if (range === undefined)
      return checkResult(check, 'fault', 'It gives no readings. Check its pins under "board".');
    return checkResult(check, 'ok', range > 0 ? millimetres(range, 0) : 'nothing in range');
  });
}

export function checkMarker({ model }: RigRobot, monitor: RobotMonitor, duration: Seconds): CheckResult[] {
  if (model.marker === undefined) return [];
  const rate = monitor.all('pose').length / duration;
  const marker = `marker ${quote(model.marker.id)}`;
  const fix = "Check that the tracker runs, that the marker is in its view, and the marker's id.";
  if (rate === 0) return [checkResult('marker', 'fault', `The tracker does not report ${marker}. ${fix}`)];
  const detail = `${marker} is seen ${rate.toFixed(0)} times a second`;
  if (rate >= MIN_POSE_RATE) return [checkResult('marker', 'ok', detail)];
  const advice = "Check the light, and the camera's frame rate.";
  return [checkResult('marker', 'failed', `${detail}, which is too seldom. ${advice}`)];
}

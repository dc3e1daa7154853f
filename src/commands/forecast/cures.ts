import { inability } from '../../config/firmwares.js';
import type { RobotModel } from '../../config/model.js';
import type { Rig, RigRobot } from '../../config/rig.js';
import { sensorsOf } from '../../config/sensor-schema.js';
import { DEGREE, ORIGIN, wrapAngle } from '../../core/geometry.js';
import type { Radians } from '../../core/units.js';
import { MOST_RANGE_SENSORS } from '../../protocol/messages.js';

/** A change to a rig of twins, and what a person would do to make it. */
export interface Cure {
  readonly words: string;
  readonly rig: Rig;
}

const WAYS = { forward: 0, left: 90 * DEGREE, right: -90 * DEGREE, backward: 180 * DEGREE };
type Way = keyof typeof WAYS;

const SONAR_SETS: readonly (readonly Way[])[] = [
  ['forward'],
  ['left', 'right'],
  ['forward', 'left', 'right'],
  ['forward', 'left', 'right', 'backward'],
];
const NUMBERS = ['no', 'one', 'two', 'three', 'four'];
/** A sensor that faces within this of a way covers it. */
const SAME_WAY: Radians = 30 * DEGREE;
/** Of the footprint's radius. */
const MOUNTED_AT = 0.8;

/** What might keep robots from being lost, cheapest first. A calibration costs nothing, so each includes one. */
export function curesFor(twins: Rig): Cure[] {
  const isRaw = twins.robots.some(({ model }) => !model.calibrated && !inability(model.board, 'duty'));
  const rig = isRaw ? changed(twins, calibrated) : twins;
  const calibrate = isRaw ? [{ words: 'a calibration', rig }] : [];
  const blind = rig.robots.find(isBlind);
  if (!blind) return calibrate;
  const additions = [
    ...new Map(
      SONAR_SETS.flatMap((ways) => withSonars(rig, blind.model, ways) ?? []).map((cure) => [
        cure.words,
        cure,
      ]),
    ).values(),
    {
      words: 'a lidar, such as an LD06',
      rig: changed(rig, (robot) => (isBlind(robot) ? withLidar(robot) : robot)),
    },
  ];
  return [
    ...calibrate,
    ...additions.map(({ words, rig }) => ({ words: isRaw ? `a calibration and ${words}` : words, rig })),
  ];
}

/** With neither a lidar nor a tracker, a robot's error can grow for as long as it drives. */
export function isBlind({ model }: RigRobot): boolean {
  return !model.lidar && !model.marker;
}

function changed(rig: Rig, change: (robot: RigRobot) => RigRobot): Rig {
  return { ...rig, robots: rig.robots.map(change) };
}

function withParts(robot: RigRobot, parts: Partial<RobotModel>): RigRobot {
  const [nominal, model] = [robot.nominal, robot.model].map((one) => ({ ...one, ...parts }));
  return { ...robot, nominal, model, twin: { flaws: 'seed', body: model } };
}

function calibrated(robot: RigRobot): RigRobot {
  return withParts(robot, { calibrated: true });
}

function withLidar(robot: RigRobot): RigRobot {
  const lidar = { mount: ORIGIN, linkDelay: robot.model.linkDelay };
  return { ...withParts(robot, { lidar }), lidar: { model: 'ld06', link: robot.link } };
}

function missingOf({ rangeSensors = [] }: RobotModel, ways: readonly Way[]): Way[] {
  const missing = ways.filter((way) =>
    rangeSensors.every(({ mount }) => Math.abs(wrapAngle(mount.heading - WAYS[way])) > SAME_WAY),
  );
  return rangeSensors.length + missing.length > MOST_RANGE_SENSORS ? [] : missing;
}

function withSonars(rig: Rig, example: RobotModel, ways: readonly Way[]): Cure | undefined {
  const missing = missingOf(example, ways);
  if (missing.length === 0 || (example.board?.firmware ?? 'twinrig') !== 'twinrig') return undefined;
  const count = `${NUMBERS[missing.length]} ${example.rangeSensors?.length ? 'more ' : ''}sonar${missing.length > 1 ? 's' : ''}`;
  const fitted = changed(rig, (robot) => {
    const { id, radius, rangeSensors = [] } = robot.model;
    const added = missingOf(robot.model, ways).map((way) => {
      const [heading, out] = [WAYS[way], MOUNTED_AT * radius];
      return { kind: 'ultrasonic' as const, x: out * Math.cos(heading), y: out * Math.sin(heading), heading };
    });
    const sonars = sensorsOf({ id, rangeSensors: added }, undefined).rangeSensors;
    // With no pins given, the twin's board reads as many sensors as it has.
    const board = robot.model.board && { ...robot.model.board, rangeSensors: [] };
    return isBlind(robot) ? withParts(robot, { rangeSensors: [...rangeSensors, ...sonars], board }) : robot;
  });
  return { words: `${count} (HC-SR04) facing ${new Intl.ListFormat('en-GB').format(missing)}`, rig: fitted };
}

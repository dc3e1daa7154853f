import { inability } from '../../config/firmwares.js';
import type { RobotModel } from '../../config/model.js';
import type { Rig, RigRobot } from '../../config/rig.js';
import { sensorsOf } from '../../config/sensor-schema.js';
import { DEGREE, ORIGIN, wrapAngle } from '../../core/geometry.js';
import type { Radians } from '../../core/units.js';
import { MOST_RANGE_SENSORS } from '../../protocol/messages.js';

/** A rig of twins with one improvement, and that improvement in words. */
export interface Upgrade {
  readonly words: string;
  readonly rig: Rig;
}

const HEADINGS = { forward: 0, left: 90 * DEGREE, right: -90 * DEGREE, backward: 180 * DEGREE };
type Facing = keyof typeof HEADINGS;

const SONAR_SETS: readonly (readonly Facing[])[] = [
  ['forward'],
  ['left', 'right'],
  ['forward', 'left', 'right'],
  ['forward', 'left', 'right', 'backward'],
];
const NUMBERS = ['no', 'one', 'two', 'three', 'four'];
/** A sensor that points within this angle of a direction covers it. */
const COVERED_ANGLE: Radians = 30 * DEGREE;
/** Added sonars are mounted at this fraction of the footprint's radius. */
const MOUNT_RADIUS_FRACTION = 0.8;

/** Changes that might keep the robots from getting lost, cheapest first. Calibrating is free, so each includes that. */
export function upgradesFor(twins: Rig): Upgrade[] {
  const isUncalibrated = twins.robots.some(
    ({ model }) => !model.calibrated && !inability(model.board, 'duty'),
  );
  const rig = isUncalibrated ? mapRobots(twins, calibrated) : twins;
  const calibrate = isUncalibrated ? [{ words: 'a calibration', rig }] : [];
  const unaided = rig.robots.find(hasNoPoseSensor);
  if (!unaided) return calibrate;
  const additions = [
    ...new Map(
      SONAR_SETS.flatMap((facings) => withSonars(rig, unaided.model, facings) ?? []).map((upgrade) => [
        upgrade.words,
        upgrade,
      ]),
    ).values(),
    {
      words: 'a lidar, such as an LD06',
      rig: mapRobots(rig, (robot) => (hasNoPoseSensor(robot) ? withLidar(robot) : robot)),
    },
  ];
  return [
    ...calibrate,
    ...additions.map(({ words, rig }) => ({
      words: isUncalibrated ? `a calibration and ${words}` : words,
      rig,
    })),
  ];
}

/** With neither a lidar nor a tracker, a robot's error can grow for as long as it drives. */
export function hasNoPoseSensor({ model }: RigRobot): boolean {
  return !model.lidar && !model.marker;
}

function mapRobots(rig: Rig, change: (robot: RigRobot) => RigRobot): Rig {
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

function uncoveredFacings({ rangeSensors = [] }: RobotModel, facings: readonly Facing[]): Facing[] {
  const missing = facings.filter((facing) =>
    rangeSensors.every(({ mount }) => Math.abs(wrapAngle(mount.heading - HEADINGS[facing])) > COVERED_ANGLE),
  );
  return rangeSensors.length + missing.length > MOST_RANGE_SENSORS ? [] : missing;
}

function withSonars(rig: Rig, example: RobotModel, facings: readonly Facing[]): Upgrade | undefined {
  const missing = uncoveredFacings(example, facings);
  if (missing.length === 0 || (example.board?.firmware ?? 'twinrig') !== 'twinrig') return undefined;
  const count = `${NUMBERS[missing.length]} ${example.rangeSensors?.length ? 'more ' : ''}sonar${missing.length > 1 ? 's' : ''}`;
  const fitted = mapRobots(rig, (robot) => {
    const { id, radius, rangeSensors = [] } = robot.model;
    const added = uncoveredFacings(robot.model, facings).map((facing) => {
      const [heading, out] = [HEADINGS[facing], MOUNT_RADIUS_FRACTION * radius];
      return { kind: 'ultrasonic' as const, x: out * Math.cos(heading), y: out * Math.sin(heading), heading };
    });
    const sonars = sensorsOf({ id, rangeSensors: added }, undefined).rangeSensors;
    // With no pins given, the twin's board reads as many sensors as it has.
    const board = robot.model.board && { ...robot.model.board, rangeSensors: [] };
    return hasNoPoseSensor(robot)
      ? withParts(robot, { rangeSensors: [...rangeSensors, ...sonars], board })
      : robot;
  });
  return { words: `${count} (HC-SR04) facing ${new Intl.ListFormat('en-GB').format(missing)}`, rig: fitted };
}

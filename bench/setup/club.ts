// A club's robots in its room, with one gross mistake in the rig file. A seed always gives the same one.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { Random } from '../../src/core/random.js';
import { wallListText } from '../../src/maps/wall-list.js';
import { drawRoom } from '../../src/twin/furnished-room.js';
import { drawRobot } from '../survey/draw.js';

interface Robot {
  id: string;
  twin: { flaws: number; truly?: object; miswired?: object };
  wheels: { diameter: string; track: string };
  encoders: { ticksPerTurn: number };
  motors: { topSpeed: string; deadBand?: string };
  lidar: { heading?: string };
  wiring?: object;
}

const times = (length: string, factor: number): string => `${Number.parseFloat(length) * factor} mm`;

/** Each spoils a robot's entry. */
const MISTAKES = {
  wheel(robot: Robot, random: Random): void {
    robot.wheels.diameter = times(robot.wheels.diameter, random.shuffled([0.5, 0.5, 0.8, 2])[0]);
  },
  counts(robot: Robot, random: Random): void {
    robot.encoders.ticksPerTurn *= random.shuffled([0.25, 0.5, 2, 4])[0];
  },
  track(robot: Robot, random: Random): void {
    robot.wheels.track = times(robot.wheels.track, random.shuffled([0.5, 2])[0]);
  },
  lidar(robot: Robot, random: Random): void {
    robot.lidar.heading = `${random.shuffled([90, 180, 270, 20 + random.below(320)])[0]} deg`;
  },
  'dead-band'(robot: Robot, random: Random): void {
    robot.motors.deadBand = random.shuffled(['0%', '70%'])[0];
  },
  wiring(robot: Robot, random: Random): void {
    const flags = ['swapMotors', 'swapEncoders', 'reverseLeftMotor', 'reverseRightMotor'];
    robot.wiring = { [random.shuffled(flags)[0]]: true };
  },
};

export type Mistake = keyof typeof MISTAKES;
export const MISTAKE_NAMES = Object.keys(MISTAKES) as Mistake[];

export interface Club {
  readonly seed: number;
  readonly robots: number;
  /** By default each in turn, from seed to seed. */
  readonly mistake?: Mistake;
}

/** There are five families and six mistakes, so 30 seeds in a row hold every pair. */
export function mistakeOf({ seed, mistake }: Club): Mistake {
  return mistake ?? MISTAKE_NAMES[(seed - 1) % MISTAKE_NAMES.length];
}

/** Writes the room, and the rig file with no scale and no tick. Returns the rig file's path. */
export function writeClub(club: Club, folder: string): string {
  const { seed } = club;
  const [drawn] = (drawRobot(seed, [], 'usb').rig as { robots: Robot[] }).robots;
  const robots = ['cat', 'rat'].slice(0, club.robots).map((id, index) => {
    const { wheels, encoders, twin } = drawn;
    const truly = { wheels, encoders, lidar: { heading: '0 deg' } };
    const robot = { ...structuredClone(drawn), id, twin: { ...twin, flaws: seed + 1000 * index, truly } };
    MISTAKES[mistakeOf(club)](robot, new Random(seed, 'mistake'));
    return robot;
  });
  writeFileSync(join(folder, 'furnished.yaml'), wallListText(drawRoom(seed)));
  const path = join(folder, 'rig.yaml');
  writeFileSync(
    path,
    stringify({ version: 1, room: 'furnished.yaml', robots }, { aliasDuplicateObjects: false }),
  );
  return path;
}

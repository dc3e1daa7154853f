import { type Cancel, type Clock, every } from '../core/clock.js';
import { squaredDistanceToFace } from '../core/face.js';
import { faceBetween } from '../core/floor-plan.js';
import { compose, distance, type Point, TURN } from '../core/geometry.js';
import type { Random } from '../core/random.js';
import type { Metres, Radians, Seconds } from '../core/units.js';
import type { Body } from './body.js';
import type { World } from './world.js';

const LEG_RADIUS: Metres = 0.06;
/** A walk of 1.2 m/s. A leg swings two steps' length while the other stands. */
const STEP = { length: 0.6, width: 0.2, time: 0.5 };
/**
 * People do not kick robots. A foot keeps `gap` metres from a robot, and from the path that it will drive in `time`
 * seconds.
 */
const CLEARANCE = { gap: 0.05, time: 0.5 };
const TICK: Seconds = 0.01;
const MAX_PAUSE: Seconds = 2;
const MAX_WALK: Metres = 3;
const TRIES = 30;

interface Leg {
  x: Metres;
  y: Metres;
  readonly radius: Metres;
}

/** A person who keeps crossing just ahead of `robot`, and stops at times. Returns a function that removes them. */
export function walker(world: World, robot: Body, clock: Clock, random: Random): Cancel {
  const entrance = awayFrom(world, robot, random);
  if (!entrance) return () => undefined;
  const legs = [legAt(entrance), legAt(entrance)];
  const gait = walk(legs, world, robot, random);
  const walking = every(clock, TICK).subscribe(() => gait.next());
  for (const leg of legs) walking.add(world.addObstacle(leg));
  return () => walking.unsubscribe();
}

/**
 * A row of legs close round `robot`, which hides `share` of all directions from it. Returns a function that removes
 * them.
 */
export function bystanders(world: World, robot: Body, share: number, random: Random): Cancel {
  const range = robot.radius + LEG_RADIUS + 1.5 * CLEARANCE.gap;
  const anglePerLeg = 2 * Math.asin(LEG_RADIUS / range);
  const row = (from: Radians): Point[] =>
    Array.from({ length: Math.ceil((share * TURN) / anglePerLeg) }, (_, leg) =>
      towards(robot.pose, from + leg * anglePerLeg, range),
    ).filter((place) => isClearOfRobots(world, place));
  const rows = Array.from({ length: TRIES }, () => row(random.between(0, TURN)));
  const fullest = rows.reduce((most, one) => (one.length > most.length ? one : most));
  const removers = fullest.map((place) => world.addObstacle(legAt(place)));
  return () => {
    for (const remove of removers) remove();
  };
}

/** Moves the legs, and yields after each tick. */
function* walk(legs: readonly Leg[], world: World, robot: Body, random: Random): Generator<void> {
  for (let stepped = true; ; ) {
    const from = { x: (legs[0].x + legs[1].x) / 2, y: (legs[0].y + legs[1].y) / 2 };
    const ahead = towards(robot.pose, robot.pose.heading, robot.radius + random.between(0.1, 0.6));
    const heading: Radians = stepped
      ? Math.atan2(ahead.y - from.y, ahead.x - from.x)
      : random.between(0, TURN);
    const free = world.walls.cast(from.x, from.y, Math.cos(heading), Math.sin(heading)) - STEP.width;
    const length = Math.min(free, MAX_WALK);
    stepped = length > STEP.length;
    for (let step = 0; stepped && (step - 1) * STEP.length < length; step++) {
      const along = Math.min(length, (step + 1) * STEP.length);
      const footfall = compose(
        { ...from, heading },
        { x: along, y: (step % 2 ? 1 : -1) * (STEP.width / 2), heading: 0 },
      );
      stepped = yield* swing(legs[step % 2], footfall, world);
    }
    for (let left = random.between(TICK, MAX_PAUSE * random.next()); left > 0; left -= TICK) yield;
  }
}

/** False if the foot had to be put down short. */
function* swing(leg: Leg, to: Point, world: World): Generator<void, boolean> {
  for (let ticks = Math.round(STEP.time / TICK); ticks > 0; ticks--) {
    const next = { x: leg.x + (to.x - leg.x) / ticks, y: leg.y + (to.y - leg.y) / ticks };
    const isFree = world.walls.clearance(next.x, next.y, LEG_RADIUS) >= LEG_RADIUS;
    if (!isFree || !(isClearOfRobots(world, next) || gapToRobots(world, next) > gapToRobots(world, leg)))
      return false;
    Object.assign(leg, next);
    yield;
  }
  return true;
}

/** The furthest of some places in the robot's sight where a leg can stand. */
function awayFrom(world: World, { pose }: Body, random: Random): Point | undefined {
  return Array.from({ length: TRIES }, () => random.between(0, TURN))
    .map((way) => {
      const free = world.walls.cast(pose.x, pose.y, Math.cos(way), Math.sin(way));
      return towards(pose, way, Math.min(free - STEP.width, MAX_WALK));
    })
    .filter(
      (place) => isClearOfRobots(world, place) && world.walls.clearance(place.x, place.y, 1) > LEG_RADIUS,
    )
    .sort((a, b) => distance(b, pose) - distance(a, pose))[0];
}

function isClearOfRobots(world: World, leg: Point): boolean {
  return gapToRobots(world, leg) >= CLEARANCE.gap;
}

/** The gap between a leg and the nearest robot's path. */
function gapToRobots({ bodies }: World, { x, y }: Point): Metres {
  const gaps = bodies.map(({ pose, velocity, radius }) => {
    const way = faceBetween(pose, towards(pose, pose.heading, velocity.forward * CLEARANCE.time));
    return Math.sqrt(squaredDistanceToFace(x, y, way)) - radius - LEG_RADIUS;
  });
  return Math.min(...gaps);
}

function towards({ x, y }: Point, heading: Radians, length: Metres): Point {
  return { x: x + length * Math.cos(heading), y: y + length * Math.sin(heading) };
}

function legAt({ x, y }: Point): Leg {
  return { x, y, radius: LEG_RADIUS };
}

import type { Bot } from '../../core/game.js';
import { clamp, distance, type Point, type Pose } from '../../core/geometry.js';
import type { Displacement } from '../../core/kinematics.js';
import type { MazeMove } from '../../games/maze/view.js';
import { CostMap } from './cost-map.js';
import { HeadingEstimator } from './heading-estimator.js';
import { FULL_TURN, LocalPlanner } from './local-planner.js';
import { type Observation, spotOpponent } from './observation.js';
import { Planner, type Route } from './planner.js';

const TOP_MOTOR = 10;
const WORLD_REACH = 150;
const MOVES_PER_MAP_UPDATE = 6;
export const MOVES_PER_PLAN = 16;
/** A route with more points than this is not replanned unless a wall is found across it, or the opponent is seen. */
const LONG_ROUTE = 20;
/** As in pure pursuit, the local planner aims at the first point of the route that is this many units away. */
const LOOK_AHEAD = 9;

export interface Sighting {
  readonly at: Point;
  readonly movesAgo: number;
}

/** Chooses a bot's route, and is called every few moves. It is all that differs between the cat and the rat. */
export type Strategy = (planner: Planner, here: Point, opponent: Sighting | undefined) => Route;

/** The navigation stack of both bundled bots: it estimates the heading, maps the maze, plans a route and follows it. */
export class Navigator implements Bot<Observation, MazeMove> {
  private readonly headingEstimator = new HeadingEstimator();
  private readonly localPlanner = new LocalPlanner();
  private planner?: Planner;
  private route: Route = [];
  private moves = 0;
  private nextPlan = 0;
  private lastSeen?: { readonly at: Point; readonly move: number };

  constructor(private readonly strategy: Strategy) {}

  act(observation: Observation): MazeMove {
    const here = { x: observation.position.x, y: observation.position.z };
    this.headingEstimator.update(here, observation.ranges);
    if (!this.headingEstimator.isResolved) return motors(firstDrive(observation.ranges));

    const pose = { x: here.x, y: here.y, heading: this.headingEstimator.heading };
    this.watch(pose, observation);
    this.plan(pose, observation);
    this.moves++;
    while (this.route.length > 1 && distance(here, this.route[0]) < LOOK_AHEAD) this.route.shift();
    return motors(this.localPlanner.steer(pose, this.route.at(0), observation));
  }

  private watch(pose: Pose, observation: Observation): void {
    const at = spotOpponent(pose, observation);
    if (!at) return;
    const isNewSighting = !this.lastSeen || this.moves - this.lastSeen.move > MOVES_PER_PLAN;
    if (isNewSighting) this.nextPlan = this.moves;
    this.lastSeen = { at, move: this.moves };
  }

  private plan(pose: Pose, observation: Observation): void {
    // Players start in a corner, so a start beyond the usual world shows how large this one is.
    const reach = (): number =>
      Math.max(Math.abs(pose.x), Math.abs(pose.y)) + Math.min(...observation.ranges);
    this.planner ??= new Planner(new CostMap(Math.max(WORLD_REACH, reach())));
    const { map } = this.planner;
    if (this.moves % MOVES_PER_MAP_UPDATE === 0) map.record(pose, observation);
    if (this.moves < this.nextPlan) return;
    this.nextPlan = this.moves + MOVES_PER_PLAN;
    const opponent = this.lastSeen && { at: this.lastSeen.at, movesAgo: this.moves - this.lastSeen.move };
    const isQuiet = !opponent || opponent.movesAgo > MOVES_PER_PLAN;
    if (isQuiet && this.route.length > LONG_ROUTE && !this.route.some((point) => map.isBlocked(point)))
      return;
    this.route = this.strategy(this.planner, pose, opponent);
  }
}

/** Drives straight, so that the heading can be resolved, after turning away from any wall in front. */
function firstDrive(ranges: Float64Array): Displacement {
  const isClear = Math.min(ranges[0], ranges[25], ranges[335]) > 9;
  return isClear ? { forward: 0.6, turn: 0 } : { forward: 0, turn: FULL_TURN / 4 };
}

function motors({ forward, turn }: Displacement): MazeMove {
  const motor = (share: number): number => TOP_MOTOR * clamp(share, -1, 1);
  return { left_motor: motor(forward - turn / FULL_TURN), right_motor: motor(forward + turn / FULL_TURN) };
}

import type { Bot } from '../../core/game.js';
import { clamp, distance, type Point, type Pose } from '../../core/geometry.js';
import type { Displacement } from '../../core/kinematics.js';
import type { MazeMove } from '../../games/maze/view.js';
import { CostMap } from './cost-map.js';
import { Compass } from './heading-estimator.js';
import { Driver, FULL_TURN } from './local-planner.js';
import { type Sight, spotOpponent } from './observation.js';
import { Planner, type Route } from './planner.js';

const TOP_MOTOR = 10;
const WORLD_REACH = 150;
const MOVES_PER_MAP_UPDATE = 6;
export const MOVES_PER_PLAN = 16;
/** A route with more points than this is kept for as long as no wall turns up across it. */
const LONG_ROUTE = 20;
/** The driver aims at the first point of the route that is this far away. */
const LOOK_AHEAD = 9;

export interface Sighting {
  readonly at: Point;
  readonly movesAgo: number;
}

/** What sets one bot apart from another: where it wants to go, asked every few moves. */
export type Strategy = (planner: Planner, here: Point, opponent: Sighting | undefined) => Route;

/** What the cat and the rat share: finding their heading, mapping the maze and following a route. */
export class Navigator implements Bot<Sight, MazeMove> {
  private readonly compass = new Compass();
  private readonly driver = new Driver();
  private planner?: Planner;
  private route: Route = [];
  private moves = 0;
  private nextPlan = 0;
  private lastSeen?: { readonly at: Point; readonly move: number };

  constructor(private readonly strategy: Strategy) {}

  act(sight: Sight): MazeMove {
    const here = { x: sight.position.x, y: sight.position.z };
    this.compass.update(here, sight.ranges);
    if (!this.compass.isSet) return motors(firstDrive(sight.ranges));

    const pose = { x: here.x, y: here.y, heading: this.compass.heading };
    this.watch(pose, sight);
    this.plan(pose, sight);
    this.moves++;
    while (this.route.length > 1 && distance(here, this.route[0]) < LOOK_AHEAD) this.route.shift();
    return motors(this.driver.steer(pose, this.route.at(0), sight));
  }

  private watch(pose: Pose, sight: Sight): void {
    const at = spotOpponent(pose, sight);
    if (!at) return;
    const isNews = !this.lastSeen || this.moves - this.lastSeen.move > MOVES_PER_PLAN;
    if (isNews) this.nextPlan = this.moves;
    this.lastSeen = { at, move: this.moves };
  }

  private plan(pose: Pose, sight: Sight): void {
    // Players start in a corner, so a start beyond the usual world shows how large this one is.
    const reach = (): number => Math.max(Math.abs(pose.x), Math.abs(pose.y)) + Math.min(...sight.ranges);
    this.planner ??= new Planner(new CostMap(Math.max(WORLD_REACH, reach())));
    const { map } = this.planner;
    if (this.moves % MOVES_PER_MAP_UPDATE === 0) map.record(pose, sight);
    if (this.moves < this.nextPlan) return;
    this.nextPlan = this.moves + MOVES_PER_PLAN;
    const opponent = this.lastSeen && { at: this.lastSeen.at, movesAgo: this.moves - this.lastSeen.move };
    const isQuiet = !opponent || opponent.movesAgo > MOVES_PER_PLAN;
    if (isQuiet && this.route.length > LONG_ROUTE && !this.route.some((point) => map.isSolid(point))) return;
    this.route = this.strategy(this.planner, pose, opponent);
  }
}

/** Straight on, for the compass's sake, after turning away from any wall in front. */
function firstDrive(ranges: Float64Array): Displacement {
  const isClear = Math.min(ranges[0], ranges[25], ranges[335]) > 9;
  return isClear ? { forward: 0.6, turn: 0 } : { forward: 0, turn: FULL_TURN / 4 };
}

function motors({ forward, turn }: Displacement): MazeMove {
  const motor = (share: number): number => TOP_MOTOR * clamp(share, -1, 1);
  return { left_motor: motor(forward - turn / FULL_TURN), right_motor: motor(forward + turn / FULL_TURN) };
}

import type { Box } from '../../core/face.js';
import type { Field, Push } from '../../core/game.js';
import { clamp, norm, type Point, type Pose } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import { shiftBetween } from './playback.js';

/** Enough steps for playback to stop before an edge. */
const FORECAST_STEPS = 6;

export interface PlayArea {
  /** The field whose edges bodies wrap round, if they do. */
  readonly field?: Field;
  /** The bounds that pushed bodies must stay inside. */
  readonly pen?: Box;
}

interface Moving extends Pose {
  readonly velocity: Point;
}

/**
 * Virtual bodies that the bots' pushes move, when the robots' poses are the authority. A body keeps its own
 * velocity, so its robot's lag does not slow it. It stays within `maxLead` of its robot, so a blocked robot has
 * little to catch up.
 */
export class PushedBodies {
  private bodies: Moving[];

  constructor(
    starts: readonly Pose[],
    private readonly maxLead: Metres,
    private readonly area: PlayArea,
  ) {
    this.bodies = starts.map(({ x, y, heading }) => ({ x, y, heading, velocity: { x: 0, y: 0 } }));
  }

  /** Sets a body that the rules move, such as a ball. It is assumed to keep its last turn's velocity. */
  place(robot: number, pose: Pose, before: Pose): void {
    this.bodies[robot] = { ...pose, velocity: shiftBetween(before, pose, this.area.field) };
  }

  /** The bodies after this turn, and after each of the next few if the pushes stay as they are. */
  step(pushes: readonly (Push | undefined)[], robots: readonly Pose[]): Pose[][] {
    const pushed = (bodies: readonly Moving[]): Moving[] =>
      bodies.map((body, robot) => (pushes[robot] ? this.pushed(body, pushes[robot]) : this.coasted(body)));
    const turns = [
      pushed(this.bodies.map((body, robot) => (pushes[robot] ? this.limitLead(body, robots[robot]) : body))),
    ];
    while (turns.length <= FORECAST_STEPS) turns.push(pushed(turns[turns.length - 1]));
    this.bodies = turns[0];
    return turns;
  }

  private limitLead(body: Moving, robot: Pose): Moving {
    const { x, y } = shiftBetween(robot, body, this.area.field);
    const length = norm(x, y);
    if (length <= this.maxLead) return body;
    const excess = 1 - this.maxLead / length;
    const away = Math.max(0, (body.velocity.x * x + body.velocity.y * y) / length ** 2);
    const velocity = { x: body.velocity.x - away * x, y: body.velocity.y - away * y };
    return { x: body.x - excess * x, y: body.y - excess * y, heading: body.heading, velocity };
  }

  private pushed({ x, y, heading, velocity: before }: Moving, { push, drag }: Push): Moving {
    const velocity = { x: before.x * (1 - drag) + push.x, y: before.y * (1 - drag) + push.y };
    const { pen } = this.area;
    if (!pen) return this.coasted({ x, y, heading, velocity });
    const to = { x: clamp(x + velocity.x, pen.minX, pen.maxX), y: clamp(y + velocity.y, pen.minY, pen.maxY) };
    return { x: to.x, y: to.y, heading, velocity: { x: to.x - x, y: to.y - y } };
  }

  private coasted({ x, y, heading, velocity }: Moving): Moving {
    const { field } = this.area;
    return {
      x: wrap(x + velocity.x, field?.width),
      y: wrap(y + velocity.y, field?.height),
      heading,
      velocity,
    };
  }
}

function wrap(value: Metres, size: Metres | undefined): Metres {
  return size === undefined ? value : value - size * Math.floor(value / size);
}

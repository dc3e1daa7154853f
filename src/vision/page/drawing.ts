// Draws the markers, the arena and the game where the camera sees their places on the floor.
import type { Face } from '../../core/face.js';
import { compose, norm, type Point, TURN } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import type { CameraModel } from '../camera-model.js';
import type { Detection } from '../detector.js';
import type { MarkerLayout } from '../layout.js';
import type { DrawnBody, Overlay } from '../messages.js';
import { centreOf, sidesOf, squareCorners } from '../quad.js';

/** Bright, and outlined in black, to show on any floor. */
const COLOURS = {
  arena: '#ffe14d',
  room: '#fff',
  floor: '#4dff9a',
  robot: '#5ce1ff',
  expected: '#ff6b6b',
  neutral: '#fff',
};
const TEAM_COLOURS = Array.from({ length: 8 }, (_, team) =>
  getComputedStyle(document.body).getPropertyValue(`--bright-team-${team}`),
);
/** A lens bends a straight line, so it is drawn in pieces. */
const PIECE: Metres = 0.1;
const MIN_RADIUS: Metres = 0.015;
const CIRCLE = Array.from({ length: 25 }, (_, step) => (step * TURN) / 24);

export interface Scene {
  readonly layout: MarkerLayout;
  readonly overlay: Overlay;
  readonly markers: readonly Detection[];
  readonly model?: CameraModel;
}

/** `context` is scaled to the picture's pixels, and `line` is the width of a line in those. */
export function draw(context: CanvasRenderingContext2D, line: number, scene: Scene): void {
  const { layout, overlay, markers, model } = scene;
  const pen = new Pen(context, line);
  if (model) {
    const seen = (points: readonly Point[]): Stroke => points.map((point) => model.toPixel(point));
    const { size, places } = layout.camera.floorMarkers;
    const unseen = places.filter((place) => !markers.some(({ id }) => id === place.id));
    pen.stroke(overlay.room.map(piecesOf).map(seen), COLOURS.room);
    pen.stroke(overlay.arena.map(piecesOf).map(seen), COLOURS.arena);
    pen.stroke(
      unseen.map((place) => seen(closed(squareCorners({ ...place, size })))),
      COLOURS.expected,
    );
    for (const body of overlay.bodies) {
      const colour =
        body.team === undefined ? COLOURS.neutral : TEAM_COLOURS[body.team % TEAM_COLOURS.length];
      pen.stroke([seen(outlineOf(body))], colour, body.shape !== 'player');
    }
  }
  for (const { id, corners } of markers) {
    const robot = layout.robots.find((worn) => worn.id === id);
    const colour = robot ? COLOURS.robot : COLOURS.floor;
    const [centre, front] = [centreOf(corners), centreOf(corners.slice(1, 3))];
    const ahead = { x: 2 * front.x - centre.x, y: 2 * front.y - centre.y };
    pen.stroke([closed(corners), [front, ahead]], colour);
    pen.label(
      robot?.name ?? String(id),
      { x: centre.x, y: centre.y - Math.max(...sidesOf(corners)) },
      colour,
    );
  }
}

/** A line in the picture, which breaks off at points that are not in it. */
type Stroke = readonly (Point | undefined)[];

class Pen {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly line: number,
  ) {
    Object.assign(context, {
      lineJoin: 'round',
      textAlign: 'center',
      font: `600 ${8 * line}px system-ui, sans-serif`,
    });
  }

  stroke(strokes: readonly Stroke[], colour: string, filled = false): void {
    const { context } = this;
    const path = new Path2D();
    for (const points of strokes) {
      for (const [at, point] of points.entries())
        if (point) path[points[at - 1] ? 'lineTo' : 'moveTo'](point.x, point.y);
    }
    this.outlineIn(colour);
    context.stroke(path);
    Object.assign(context, { strokeStyle: colour, lineWidth: this.line });
    context.stroke(path);
    if (filled) context.fill(path);
  }

  label(text: string, { x, y }: Point, colour: string): void {
    this.outlineIn(colour);
    this.context.strokeText(text, x, y);
    this.context.fillText(text, x, y);
  }

  private outlineIn(colour: string): void {
    Object.assign(this.context, { strokeStyle: '#000b', fillStyle: colour, lineWidth: 2 * this.line });
  }
}

function closed(points: readonly Point[]): Point[] {
  return [...points, points[0]];
}

function piecesOf({ ax, ay, bx, by }: Face): Point[] {
  const pieces = Math.max(1, Math.ceil(norm(bx - ax, by - ay) / PIECE));
  return Array.from({ length: pieces + 1 }, (_, at) => ({
    x: ax + ((bx - ax) * at) / pieces,
    y: ay + ((by - ay) * at) / pieces,
  }));
}

function outlineOf(body: DrawnBody): Point[] {
  const radius = Math.max(body.radius, MIN_RADIUS);
  return CIRCLE.map((heading) => compose({ ...body, heading }, { x: radius, y: 0, heading: 0 }));
}

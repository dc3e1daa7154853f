import type { MazeRole, MazeView } from '../../games/maze/view.js';

// Printing 360 numbers costs several times more than casting the rays. JSON allows spaces around a value,
// so each ray has a fixed width here, and a response is a copy of one template with the digits filled in.

const RAYS = 360;
const GROUP = 10_000;
const HEAD = '{"title":"move_response","distances":[';
const RAY_TEXTS = Array.from({ length: RAYS }, (_, angle) => rayText(angle));
const TEMPLATE = Buffer.from(`${HEAD}${RAY_TEXTS.join(',')}],`);
const DISTANCE_AT = offsetsOf('   0.');
const MESH_AT = offsetsOf('"ground"');
const SPACE_PADDED = digitGroups(' ');
const ZERO_PADDED = digitGroups('0');

/** The contest's `move_response` as UTF-8 JSON, with distances to 8 decimals. */
export function moveResponse(view: MazeView, opponent: MazeRole): Buffer {
  const { position, odometry, ranges, hitsOpponent } = view;
  const rig = view.rig && { ...view.rig, measured: Array.from(view.rig.measured) };
  const rest = JSON.stringify({ position, odometry, rig }).slice(1);
  const response = Buffer.allocUnsafe(TEMPLATE.length + Buffer.byteLength(rest));
  response.set(TEMPLATE);
  response.write(rest, TEMPLATE.length);
  const bytes = new DataView(response.buffer, response.byteOffset, response.length);
  for (let angle = 0; angle < RAYS; angle++) {
    const rounded = ranges[angle] + 0.5 / GROUP ** 2;
    if (!(rounded >= 0 && rounded < GROUP)) return anyWidthResponse(view, rest);
    const whole = rounded | 0;
    const decimals = ((rounded - whole) * GROUP ** 2) | 0;
    const at = DISTANCE_AT[angle];
    bytes.setUint32(at, SPACE_PADDED[whole], true);
    bytes.setUint32(at + 5, ZERO_PADDED[(decimals / GROUP) | 0], true);
    bytes.setUint32(at + 9, ZERO_PADDED[decimals % GROUP], true);
    if (hitsOpponent[angle]) response.write(`"${opponent}"   `, MESH_AT[angle], 'latin1');
  }
  return response;
}

/** For a world so large that a distance does not fit the template. */
function anyWidthResponse(view: MazeView, rest: string): Buffer {
  return Buffer.from(`${HEAD}${JSON.stringify(view.distances).slice(1)},${rest}`);
}

function rayText(angle: number): string {
  return `{"distance":   0.00000000,"angle":${angle},"pickedMesh":"ground"}`;
}

/** Where `text` stands in each ray of the template. */
function offsetsOf(text: string): Uint32Array {
  let at = 0;
  return Uint32Array.from(RAY_TEXTS, () => {
    at = TEMPLATE.indexOf(text, at + 1);
    return at;
  });
}

/** The four characters of each number below 10,000, as one little-endian word. */
function digitGroups(padding: string): Uint32Array {
  const text = Buffer.from(Array.from({ length: GROUP }, (_, n) => String(n).padStart(4, padding)).join(''));
  return new Uint32Array(GROUP).map((_, n) => text.readUInt32LE(4 * n));
}

// Printing 360 numbers costs several times more than casting the rays. JSON allows spaces around a value,
// so each ray has a fixed width here, and a response is one template with the digits filled in.
import { rayObjects } from '../../games/maze/ray-objects.js';
import type { BareView, MazeRole } from '../../games/maze/view.js';

const RAYS = 360;
const GROUP = 10_000;
/** Room for all that follows the rays. */
const LONGEST_TAIL = 2048;
const HEAD = '{"title":"move_response","distances":[';
const RAY_TEXTS = Array.from({ length: RAYS }, (_, angle) => rayText(angle));
const TEMPLATE = Buffer.from(`${HEAD}${RAY_TEXTS.join(',')}],`);
const DISTANCE_AT = offsetsOf('   0.');
const MESH_AT = offsetsOf('"ground"');
const SPACE_PADDED = digitGroups(' ');
const ZERO_PADDED = digitGroups('0');

/** The contest's `move_response` as UTF-8 JSON, with distances to 8 decimals. */
export function moveResponse(view: BareView, opponent: MazeRole): Buffer {
  return new ResponseWriter(opponent).write(view);
}

/** Writes each response over its last, so that only the digits are written again. */
export class ResponseWriter {
  private readonly text = Buffer.concat([TEMPLATE], TEMPLATE.length + LONGEST_TAIL);
  private readonly words = new DataView(this.text.buffer, this.text.byteOffset, this.text.length);
  private readonly hits = new Uint8Array(RAYS);

  constructor(private readonly opponent: MazeRole) {}

  write(view: BareView): Buffer {
    const { text, words, hits } = this;
    const { ranges, hitsOpponent } = view;
    for (let angle = 0; angle < RAYS; angle++) {
      const rounded = ranges[angle] + 0.5 / GROUP ** 2;
      if (!(rounded >= 0 && rounded < GROUP)) return anyWidthResponse(view, this.opponent);
      const whole = rounded | 0;
      const decimals = ((rounded - whole) * GROUP ** 2) | 0;
      const upper = (decimals / GROUP) | 0;
      const at = DISTANCE_AT[angle];
      words.setUint32(at, SPACE_PADDED[whole], true);
      words.setUint32(at + 5, ZERO_PADDED[upper], true);
      words.setUint32(at + 9, ZERO_PADDED[decimals - upper * GROUP], true);
      if (hitsOpponent[angle] === hits[angle]) continue;
      hits[angle] = hitsOpponent[angle];
      text.write(hits[angle] ? `"${this.opponent}"   ` : '"ground"', MESH_AT[angle], 'latin1');
    }
    return text.subarray(0, TEMPLATE.length + text.write(tailOf(view), TEMPLATE.length));
  }
}

/** For a world so large that a distance does not fit the template. */
function anyWidthResponse(view: BareView, opponent: MazeRole): Buffer {
  return Buffer.from(`${HEAD}${JSON.stringify(rayObjects(view, opponent)).slice(1)},${tailOf(view)}`);
}

/** All that follows the rays. */
function tailOf({ position: { x, y, z }, odometry: { heading, left, right }, rig }: BareView): string {
  const extra = rig ? `,"rig":${JSON.stringify({ ...rig, measured: Array.from(rig.measured) })}` : '';
  return `"position":{"x":${x},"y":${y},"z":${z}},"odometry":{"heading":${heading},"left":${left},"right":${right}}${extra}}`;
}

function rayText(angle: number): string {
  return `{"distance":   0.00000000,"angle":${angle},"pickedMesh":"ground"}`;
}

/** Where `text` stands in each ray of the template. */
function offsetsOf(text: string): Uint16Array {
  let at = 0;
  return Uint16Array.from(RAY_TEXTS, () => {
    at = TEMPLATE.indexOf(text, at + 1);
    return at;
  });
}

/** The four characters of each number below 10,000, as one little-endian word. */
function digitGroups(padding: string): Int32Array {
  const text = Buffer.from(Array.from({ length: GROUP }, (_, n) => String(n).padStart(4, padding)).join(''));
  return new Int32Array(GROUP).map((_, n) => text.readInt32LE(4 * n));
}

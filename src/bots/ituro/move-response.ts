// Formatting 360 numbers with JSON.stringify, or joining them as strings, costs more than the server's CPU target for a
// move. So the rays are written straight into a buffer.
import { RAYS } from '../../core/scan-rays.js';
import type { BareView, MazeRole } from '../../games/maze/view.js';

const LONGEST_RAY_BYTES = 72;
const HEAD = Buffer.from('{"title":"move_response","distances":[{"distance":');
const RAY_ENDS = { ground: rayEnds('ground'), cat: rayEnds('cat'), rat: rayEnds('rat') };
const [ZERO, POINT] = Buffer.from('0.');

/** The contest's `move_response` as UTF-8 JSON, with distances to 8 decimals. */
export function moveResponse(
  { ranges, hitsOpponent, position, odometry, rig }: BareView,
  opponent: MazeRole,
): Buffer {
  const rest = JSON.stringify({
    position,
    odometry,
    rig: rig && { ...rig, measured: Array.from(rig.measured) },
  });
  const bytes = Buffer.allocUnsafe(HEAD.length + RAYS * LONGEST_RAY_BYTES + Buffer.byteLength(rest));
  let at = HEAD.copy(bytes);
  for (let angle = 0; angle < RAYS; angle++) {
    const end = (hitsOpponent[angle] ? RAY_ENDS[opponent] : RAY_ENDS.ground)[angle];
    at = writeDistance(bytes, at, ranges[angle]);
    bytes.set(end, at);
    at += end.length;
  }
  return bytes.subarray(0, at + bytes.write(rest.slice(1), at));
}

/** Writes a range with 8 decimals at offset `at`, and returns the offset after it. */
function writeDistance(bytes: Buffer, at: number, range: number): number {
  if (!(range >= 0 && range < 1e9)) return at + bytes.write(JSON.stringify(range), at);
  const rounded = range + 0.5e-8;
  const whole = rounded | 0;
  let point = at + 1;
  for (let power = 10; power <= whole; power *= 10) point++;
  writeDigits(bytes, at, point, whole);
  bytes[point] = POINT;
  writeDigits(bytes, point + 1, point + 9, ((rounded - whole) * 1e8) | 0);
  return point + 9;
}

function writeDigits(bytes: Buffer, start: number, end: number, value: number): void {
  for (let at = end - 1, rest = value; at >= start; at--, rest = (rest / 10) | 0)
    bytes[at] = ZERO + (rest % 10);
}

/** For each ray, the fixed text between its distance and the next ray's. */
function rayEnds(mesh: string): Buffer[] {
  return Array.from({ length: RAYS }, (_, angle) =>
    Buffer.from(`,"angle":${angle},"pickedMesh":"${mesh}"}${angle < RAYS - 1 ? ',{"distance":' : '],'}`),
  );
}

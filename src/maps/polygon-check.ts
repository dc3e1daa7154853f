import type { Face } from '../core/face.js';
import { facesOf, type Polygon, signedArea } from '../core/floor-plan.js';

/** Why these corners do not make a simple polygon, with the fix, or undefined if they do. */
export function polygonProblem(polygon: Polygon): string | undefined {
  const sides = facesOf(polygon, 'inside');
  if (sides.some((side, index) => sides.some((other, later) => later > index && intersect(side, other))))
    return 'Two of its sides cross. Give the corners in the order in which you would walk past them.';
  if (Math.abs(signedArea(polygon)) < 1e-8)
    return 'These corners enclose nothing. Give three or more that are not in line.';
  return undefined;
}

/** Whether two segments cross. Touching does not count. */
function intersect(a: Face, b: Face): boolean {
  const straddles = ({ ax, ay, bx, by }: Face, other: Face): boolean => {
    const sideOf = (x: number, y: number): number => (bx - ax) * (y - ay) - (by - ay) * (x - ax);
    return sideOf(other.ax, other.ay) * sideOf(other.bx, other.by) < -1e-18;
  };
  return straddles(a, b) && straddles(b, a);
}

import { readFileSync } from 'node:fs';
import { detectInImage } from '../../src/commands/camera.js';
import { dataset } from './datasets.js';

/** Of the markers that other detectors found in real photographs, how many are found here with each corner within 3 pixels. */
export async function foundInPhotographs(): Promise<{ found: number; of: number }> {
  const { images } = JSON.parse(readFileSync(dataset('markers/reference.json'), 'utf8'));
  const matches: boolean[] = [];
  for (const [name, { family, markers: reference }] of Object.entries(images)) {
    const { markers } = await detectInImage(
      dataset(`markers/${name}`),
      family.toLowerCase().replace(/dict_|tag/, ''),
    );
    for (const { id, corners } of reference) {
      const isNear = ([x, y], at) => Math.hypot(x - corners[at][0], y - corners[at][1]) < 3;
      matches.push(markers.some((marker) => marker.id === id && marker.corners.every(isNear)));
    }
  }
  return { found: matches.filter(Boolean).length, of: matches.length };
}

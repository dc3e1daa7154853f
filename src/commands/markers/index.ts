import { filesOf, type Rig } from '../../config/rig.js';
import { ORIGIN } from '../../core/geometry.js';
import { writeAtomically } from '../../files/atomic-write.js';
import { html } from '../../files/html/markup.js';
import { checkOutputs, holdsOtherData } from '../../files/outputs.js';
import { fileError } from '../../files/user-file.js';
import { loadOpenCv } from '../../vision/load-opencv.js';
import { cellsOf } from '../../vision/opencv.js';
import { requireLayout } from '../../vision/rig-layout.js';
import { floorSheet, LARGEST_MARKER, robotSheet } from './marker-sheets.js';
import { planSheet } from './plan.js';
import { inMillimetres } from './sheet.js';

/** Writes a plan, and a page for each marker, as one HTML file that prints at true size. Returns how many pages it has. */
export async function writeMarkers(rig: Rig, out: string): Promise<number> {
  const { camera, robots } = requireLayout(rig);
  const { size, places } = camera.floorMarkers;
  const largest = inMillimetres(Math.max(size, ...robots.map((robot) => robot.size)));
  if (largest > LARGEST_MARKER)
    throw fileError(
      rig.path,
      `A marker of ${largest} mm does not fit on A4 or Letter. Make its size ${LARGEST_MARKER} mm or less.`,
    );
  if (!/\.html?$/i.test(out))
    throw fileError(out, 'The pages are HTML. Give --out a name that ends in .html.');
  checkOutputs([out], filesOf(rig));
  if (holdsOtherData(out)) throw fileError(out, 'This file holds something else. Name another with --out.');

  const cv = await loadOpenCv();
  const cells = (id: number): boolean[][] => cellsOf(cv, camera.family, id);
  const sheets = [
    planSheet(camera),
    ...robots.map((robot, index) =>
      robotSheet(robot, rig.robots[index].model.marker?.mount ?? ORIGIN, cells(robot.id)),
    ),
    ...places.map((place) => floorSheet(place, size, cells(place.id))),
  ];
  const page = html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>twinrig markers</title>
<style>
@page { margin: 9mm }
body { margin: 0 }
svg { display: block; margin: auto; font: 3.5px sans-serif; background: #fff; break-inside: avoid }
svg + svg { break-before: page }
.title { font-size: 7px; font-weight: bold } .middle { text-anchor: middle } .end { text-anchor: end }
.line, .thin { fill: none; stroke: #000; stroke-width: .5 } .thin { stroke-width: .15 } .paper { fill: #fff }
@media screen { body { background: #888 } svg { margin: 8mm auto; padding: 10mm } }
</style>
${sheets}</html>
`;
  writeAtomically(out, page.source);
  return sheets.length;
}

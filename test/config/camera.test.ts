import { describe, expect, it } from 'vitest';
import { loadRig } from '../../src/config/load.js';
import { largestClearFloor } from '../../src/maps/clear-floor.js';
import { inCameraView } from '../../src/session/camera-floor.js';
import { roomFor } from '../../src/session/room-layout.js';
import { cameraRig } from '../support/camera-rigs.js';
import { scratchFile } from '../support/scratch.js';

const placesOf = (rig) => rig.tracker.camera.floorMarkers.places;

describe('a rig file with a camera', () => {
  it.each([
    [(rig) => placesOf(rig).splice(3), /places: .*4/],
    [(rig) => Object.assign(placesOf(rig)[1], { id: 0 }), /already has the id 0/],
    [(rig) => Object.assign(placesOf(rig)[1], { x: '-1.15 m' }), /lies on marker 0/],
    [
      (rig) => placesOf(rig).map((place) => Object.assign(place, { x: `${place.id} m`, y: '0 m' })),
      /nearly in a line/,
    ],
    [(rig) => Object.assign(rig.robots[0].marker, { id: 3 }), /already has the id 3/],
    [(rig) => Object.assign(rig.robots[0].marker, { id: 50 }), /has the ids 0 to 49/],
    [(rig) => Object.assign(rig.robots[0].marker, { height: '1.5 m' }), /half of the camera's height/],
    [(rig) => delete rig.robots[0].marker.height, /needs this marker's number and its height/],
    [(rig) => delete rig.robots[1].marker, /needs this marker's number and its height/],
  ])('is refused where it is wrong (%#)', (edit, message) => {
    expect(() => loadRig(cameraRig(edit))).toThrow(new RegExp(`rig.yaml:\\d+:\\d+: .*${message.source}`));
  });

  it('has its arena where the floor that its markers span overlaps a larger room', () => {
    const room = scratchFile(
      'room.yaml',
      'version: 1\nunit: m\nboundary: [[-0.2, -1], [5, -1], [5, 4], [-0.2, 4]]',
    );
    const rig = loadRig(cameraRig((file) => Object.assign(file, { room })));
    const { centre, width } = largestClearFloor(inCameraView(roomFor(rig).walls, rig), 1);
    expect(width).toBeGreaterThan(1.3);
    expect(centre.x - width / 2).toBeGreaterThan(-0.2);
    expect(centre.x + width / 2).toBeLessThan(1.2);
  });

  it("has the floor that its markers span as its room, at the tracker's origin", () => {
    const rig = loadRig(
      cameraRig(({ tracker }) => Object.assign(tracker, { origin: { x: '2 m', heading: '90 deg' } })),
    );
    const { minX, maxX, minY, maxY } = roomFor(rig).walls.bounds;
    expect([minX, maxX, minY, maxY]).toEqual([1.2, 2.8, -1.2, 1.2].map((edge) => expect.closeTo(edge)));
  });
});

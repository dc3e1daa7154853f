import { describe, expect, it } from 'vitest';
import { loadRig } from '../../src/config/load.js';
import { roomFor } from '../../src/session/room-layout.js';
import { cameraRig } from '../support/camera-rigs.js';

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

  it("has the floor that its markers span as its room, at the tracker's origin", () => {
    const rig = loadRig(
      cameraRig(({ tracker }) => Object.assign(tracker, { origin: { x: '2 m', heading: '90 deg' } })),
    );
    const { minX, maxX, minY, maxY } = roomFor(rig).walls.bounds;
    expect([minX, maxX, minY, maxY]).toEqual([1.2, 2.8, -1.2, 1.2].map((edge) => expect.closeTo(edge)));
  });
});

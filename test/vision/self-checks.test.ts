import { beforeAll, describe, expect, it } from 'vitest';
import { DEGREE, distance } from '../../src/core/geometry.js';
import { MarkerDetector } from '../../src/vision/detector.js';
import { loadOpenCv } from '../../src/vision/load-opencv.js';
import type { OpenCv } from '../../src/vision/opencv.js';
import { mirrored } from '../../src/vision/picture.js';
import { VideoTracker, viewOf } from '../../src/vision/tracker.js';
import { LAYOUT } from '../support/camera-rigs.js';
import { RenderedCamera } from '../support/rendered-camera.js';

const TILT = 15 * DEGREE;
const CAT = { id: 10, x: 0.7, y: 0.4, heading: 1 };
const RAT = { id: 11, x: -0.5, y: -0.3, heading: -2 };
const { places } = LAYOUT.camera.floorMarkers;
const CORNERS = places.filter(({ id }) => id % 2 === 0);

let cv: OpenCv;
let detector: MarkerDetector;
beforeAll(async () => {
  cv = await loadOpenCv();
  detector = new MarkerDetector(cv, '4x4_50');
});

const withFloor = (changes) => ({
  ...LAYOUT,
  camera: { ...LAYOUT.camera, floorMarkers: { ...LAYOUT.camera.floorMarkers, ...changes } },
});
const changed = (id, changes, of = places) =>
  of.map((place) => (place.id === id ? { ...place, ...changes } : place));
const messagesOf = ({ findings }) => findings.map(({ message }) => message);
const cameraOver = (truth = LAYOUT) => new RenderedCamera(cv, truth, { width: 1280 });

describe('one picture', () => {
  const look = (truth, believed = LAYOUT) => viewOf(cameraOver(truth).render([CAT]), detector, believed);

  it.each(places.slice(3, 7))(
    'names floor marker $id when it is 40 mm out, and does without it',
    ({ id, x, y }) => {
      const view = look(
        withFloor({ places: changed(id, { x: x + 0.04 * Math.cos(id), y: y + 0.04 * Math.sin(id) }) }),
      );
      expect(messagesOf(view)).toEqual([
        expect.stringMatching(`^Floor marker ${id} is misplaced by (3[4-9]|4[0-6]) mm`),
      ]);
      expect(distance(view.poses[0], CAT)).toBeLessThan(0.005);
    },
  );

  it('names two floor markers that are swapped', () => {
    const view = look(
      withFloor({ places: places.map((place) => ({ ...place, id: { 1: 4, 4: 1 }[place.id] ?? place.id })) }),
    );
    expect(messagesOf(view)).toEqual(
      [1, 4].map((id) => expect.stringMatching(`^Floor marker ${id} is misplaced`)),
    );
    expect(distance(view.poses[0], CAT)).toBeLessThan(0.005);
  });

  it('gives no pose when one of four is misplaced', () => {
    const view = look(withFloor({ places: changed(4, { x: 1.1 }, CORNERS) }), withFloor({ places: CORNERS }));
    expect(view.poses).toEqual([]);
    expect(messagesOf(view)).toEqual([expect.stringMatching(/is misplaced.*Too few are left/)]);
    expect(messagesOf(view)[0]).toMatch(/markers? [\d, and]*4/);
  });

  it.each([
    [
      'a turned floor marker',
      withFloor({ places: changed(3, { heading: Math.PI / 2 }) }),
      /^Floor marker 3 .* 90° clockwise/,
    ],
    [
      'a printer that fits to the page',
      withFloor({ size: 0.094 }),
      /^The floor markers are the wrong size: 94 mm, not 100 mm/,
    ],
    [
      "a robot's large marker",
      { ...LAYOUT, robots: [{ ...LAYOUT.robots[0], size: 0.088 }] },
      /robot "cat", is the wrong size: 88 mm/,
    ],
  ])('tells of %s, and still gives poses', (_, truth, message) => {
    const view = look(truth);
    expect(messagesOf(view)).toEqual([expect.stringMatching(message)]);
    expect(distance(view.poses[0], CAT)).toBeLessThan(0.005);
  });

  it('tells of a part of the floor with no marker in view, and not of one marker that is covered', () => {
    expect(messagesOf(look(withFloor({ places: places.slice(1) })))).toEqual([]);
    expect(messagesOf(look(withFloor({ places: places.slice(0, 4) })))).toEqual([
      expect.stringMatching(/does not see floor markers 5 and 6/),
    ]);
  });

  it("tells of a camera's wrong height", () => {
    const view = look(LAYOUT, { ...LAYOUT, camera: { ...LAYOUT.camera, height: 1.2 } });
    expect(messagesOf(view)).toContainEqual(
      expect.stringMatching(/seems to be 2\.[0-4] m above the floor, not 1.2 m/),
    );
  });

  it('tells a mirrored picture from a mirrored floor', () => {
    const inMirror = viewOf(mirrored(cameraOver().render([CAT])), detector, LAYOUT);
    const laidWrongly = look(withFloor({ places: places.map((place) => ({ ...place, y: -place.y })) }));
    expect([inMirror.poses, laidWrongly.poses]).toEqual([[], []]);
    expect(messagesOf(inMirror)).toEqual([expect.stringMatching(/^The picture is mirrored/)]);
    expect(messagesOf(laidWrongly)).toEqual([expect.stringMatching(/lie as the mirror image/)]);
  });

  it('believes neither of two copies of a marker', () => {
    const view = viewOf(cameraOver().render([CAT, { ...RAT, id: 10 }]), detector, LAYOUT);
    expect(view).toMatchObject({ poses: [], findings: [{ kind: 'twice' }] });
  });
});

describe('a video', () => {
  function film(layout = LAYOUT) {
    const [camera, tracker] = [cameraOver(layout), new VideoTracker(cv, layout)];
    let pictures = 0;
    const run = (count: number, poses = (_: number) => [CAT, RAT], filter = (picture) => picture) =>
      Array.from({ length: count }, (_, at) =>
        tracker.track(filter(camera.render(poses(at))), pictures++ / 15),
      );
    return { camera, run };
  }
  const expectTrue = (views) => {
    for (const { poses } of views) if (poses.length > 0) expect(distance(poses[0], CAT)).toBeLessThan(0.006);
  };

  it('follows a robot at a metre a second, and finds it again after it was covered', () => {
    const { run } = film();
    run(6);
    const views = run(15, (at) => [{ ...CAT, x: CAT.x - at / 15 }, RAT]);
    expect(views.map(({ poses }) => poses.length)).toEqual(views.map(() => 2));
    expect(run(2, () => [RAT]).map(({ poses }) => poses.length)).toEqual([1, 1]);
    expect(run(9).at(-1).poses).toHaveLength(2);
  });

  it.each([0.3, 5])(
    'gives no wrong pose when the camera is bumped by %f°, and calibrates itself again',
    (degrees) => {
      const { camera, run } = film();
      run(6);
      camera.aim(TILT + degrees * DEGREE);
      const views = run(20);
      expectTrue(views);
      expect(views[0].poses).toEqual([]);
      expect(views.at(-1)).toMatchObject({ poses: { length: 2 }, findings: [{ kind: 'recalibrated' }] });
    },
  );

  it('keeps its calibration when one of four floor markers is kicked, and again when it is put back', () => {
    const { camera, run } = film(withFloor({ places: CORNERS }));
    run(6);
    camera.aim(TILT, changed(4, { y: 0.77 }, CORNERS));
    const views = run(20);
    expectTrue(views);
    expect(views.map(({ poses }) => poses.length)).toEqual(views.map(() => 2));
    expect(messagesOf(views.at(-1))).toEqual([expect.stringMatching(/^Floor marker 4 is misplaced/)]);
    camera.aim(TILT);
    expect(run(20).at(-1)).toMatchObject({ findings: [], calibration: { ids: [0, 2, 4, 6] } });
  });

  it('keeps the floor markers that are covered when it fits one that is uncovered', () => {
    const { camera, run } = film();
    camera.aim(TILT, places.slice(1));
    run(6);
    camera.aim(TILT, places.slice(0, 5));
    expect(run(50).at(-1).calibration.ids).toHaveLength(8);
  });

  it('says that it is mirrored, and marks a picture that comes again', () => {
    const { run } = film();
    const frozen = mirrored(cameraOver().render([CAT]));
    expect(
      run(1)
        .concat(run(1))
        .map(({ repeated }) => repeated),
    ).toEqual([false, false]);
    expect(run(7, undefined, () => frozen).at(-1)).toMatchObject({
      repeated: true,
      findings: [{ kind: 'mirrored' }],
    });
  });
});

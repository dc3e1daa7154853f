import { describe, expect, it } from 'vitest';
import { distance } from '../../src/core/geometry.js';
import { cameraRig } from '../support/camera-rigs.js';
import { twinrig } from '../support/cli.js';
import { drawWithOpenCv, EIGHT, errorsIn, FOUR, sceneOf, viewsOf } from '../support/scenes.js';

describe('scenes that OpenCV draws', () => {
  it.each([
    { places: EIGHT, rms: 5, worst: 10 },
    { places: FOUR, rms: 8, worst: 15 },
  ])('give poses to $rms mm RMS', async ({ places, rms, worst }) => {
    const scenes = ['mild', 'wide'].map((lens, at) => sceneOf(at + 1, { lens, places }));
    const { position, heading, findings } = await errorsIn(scenes, 'jpg');
    expect(findings).toEqual([]);
    expect(position.rms).toBeLessThan(rms);
    expect(position.worst).toBeLessThan(worst);
    expect(heading.rms).toBeLessThan(0.5);
    expect(heading.worst).toBeLessThan(1.5);
  });

  it('give the point between the wheels from the command, and no pose for another floor', async () => {
    const scene = sceneOf(4, { robots: 1 });
    const [image] = drawWithOpenCv([scene]);
    const rig = cameraRig((file) => {
      file.tracker.camera.height = '2.3 m';
      Object.assign(file.robots[0].marker, { x: '30 mm', heading: '90 deg' });
    });
    const { status, stdout } = await twinrig('camera', '--image', image, '--rig', rig, '--json');
    const { markers, robots } = JSON.parse(stdout);
    const [{ x, y, heading }] = scene.worn;
    expect(status).toBe(0);
    expect(markers.map(({ id }) => id)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 10]);
    expect(robots.map(({ id }) => id)).toEqual(['cat']);
    expect(
      distance(robots[0], { x: x - 0.03 * Math.sin(heading), y: y + 0.03 * Math.cos(heading) }),
    ).toBeLessThan(0.005);
    expect(Math.sin(heading - robots[0].heading)).toBeCloseTo(1, 3);

    const other = cameraRig((file) => {
      for (const place of file.tracker.camera.floorMarkers.places) place.id += 20;
    });
    const refused = await twinrig('camera', '--image', image, '--rig', other);
    expect(refused).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('needs 4 floor markers, and sees 0'),
    });
  });

  it('say what to change in a poor picture', async () => {
    const scene = sceneOf(5, { tilt: 0 });
    const small = scene.markers.map((marker) => ({ ...marker, size: marker.id < 10 ? 0.1 : 0.036 }));
    const views = await viewsOf(
      [
        { ...scene, blur: 2.2 },
        { ...scene, light: 0.2, noise: 1 },
        { ...scene, markers: small, blur: 0.6 },
      ],
      'jpg',
    );
    const advice = views.map(({ findings }) =>
      findings.map(({ kind }) => kind).filter((kind) => kind !== 'size'),
    );
    expect(advice).toEqual([['blurred'], ['dark'], ['small']]);
  });
});

import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { SetupContext } from '../../src/commands/setup/context.js';
import { webcam } from '../../src/commands/setup/steps/webcam.js';
import { bundledRig } from '../../src/config/load.js';
import { scratchFile } from '../support/scratch.js';

/** Stands in for the page: it answers a layout with a floor that fits. */
function openPage(url: string): void {
  const socket = new WebSocket(url.replace('http', 'ws'));
  onTestFinished(() => new Promise((closed) => socket.on('close', closed).close()));
  socket.on('message', (data) => {
    const { layout, layoutVersion } = JSON.parse(String(data));
    if (!layout) return;
    const fit = { markers: layout.camera.floorMarkers.places.length, error: 0.002 };
    socket.send(
      JSON.stringify({
        type: 'report',
        layoutVersion,
        time: 0,
        age: 0,
        repeated: false,
        poses: [],
        fit,
        findings: [],
      }),
    );
  });
}

it('gives a robot with no lidar a camera, its markers to print, and waits for the page', async () => {
  const path = scratchFile('rig.yaml', readFileSync(bundledRig('uno-l298n'), 'utf8'));
  const answers = ['lots', '2 m', '2x1.2', '9 cm'];
  const dialogue = {
    attended: true,
    confirm: async () => true,
    request: async () => undefined,
    ask: async (_, read) => read(answers.shift()) ?? read(answers.shift()),
  };
  const setup = new SetupContext(path, dialogue, { seed: 1 });
  Object.assign(setup.session, { onCameraPage: openPage });
  setup.editRobot(setup.rig.robots[0], { at: ['lidar'] });
  expect(webcam.applies(setup.rig.robots[0], setup.rig)).toBe(true);

  expect(await webcam.run(setup, setup.rig.robots[0])).toMatch(/^8 floor markers fit to 2.0 mm RMS/);
  const { tracker, robots } = setup.rig;
  expect(tracker.camera.height).toBe(2);
  expect(tracker.camera.floorMarkers.places[4]).toMatchObject({ x: 1, y: 0.6 });
  expect(robots[0].model.marker).toMatchObject({ id: '10', printed: { size: 0.08, height: 0.09 } });
  expect(existsSync(join(dirname(path), 'markers.html'))).toBe(true);
});

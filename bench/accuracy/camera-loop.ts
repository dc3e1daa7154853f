// Two TT kits with no lidar are calibrated and play, seen only in 1080p pictures that are rendered from their true poses.
import { calibrate } from '../../src/commands/calibrate/calibrate.js';
import { playMaze, playSoccer } from '../../src/match/play.js';
import { loadOpenCv } from '../../src/vision/load-opencv.js';
import { cameraRig, LAYOUT } from '../../test/support/camera-rigs.js';
import { renderedOptics } from '../../test/support/rendered-camera.js';
import { scratchFile } from '../../test/support/scratch.js';
import { check, SEEDS } from '../check.js';

const rig = cameraRig((file) => delete file.calibration);
const cv = await loadOpenCv();

for (const seed of SEEDS) {
  const seen = () => ({ rig, seed, twinOptics: renderedOptics(cv, LAYOUT) });
  const calibration = scratchFile('calibration.yaml');
  const { robots } = await calibrate({ ...seen(), out: calibration, operator: undefined });
  for (const { id, after, contacts } of robots) {
    check(`Seed ${seed}, ${id}: distance error after calibration`, after.distanceError, { atMost: 0.01 });
    check(`Seed ${seed}, ${id}: turn error after calibration`, after.turnError, { atMost: 0.01 });
    check(`Seed ${seed}, ${id}: contacts in calibration`, contacts, { atMost: 0 });
  }
  for (const play of [playMaze, playSoccer]) {
    const report = await play({ ...seen(), calibration });
    for (const { id, contacts, timesLost, poseErrorRms } of report.robots) {
      const name = `Seed ${seed}, ${id}, ${report.turns} turns of ${report.game}`;
      check(`${name}: contacts`, contacts, { atMost: 0 });
      check(`${name}: times lost`, timesLost, { atMost: 0 });
      check(`${name}: pose error in units RMS`, poseErrorRms, { atMost: 0.5 });
    }
  }
}

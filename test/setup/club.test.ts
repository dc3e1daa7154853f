import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { writeClub } from '../../bench/setup/club.js';
import { loadRig } from '../../src/config/load.js';
import { playMaze } from '../../src/match/play.js';
import { startTwinrig } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

it('sets up a kit with a wrong count in a furnished room, after which it plays', {
  timeout: 300_000,
}, async () => {
  const folder = scratchFolder();
  const rig = writeClub({ seed: 2, robots: 1, mistake: 'counts' }, folder);
  appendFileSync(rig, '# Ask Sam for the charger.\n');
  const trueRoom = readFileSync(`${folder}/furnished.yaml`, 'utf8');

  const run = await startTwinrig(['setup', '--yes', '--rig', rig, '--json'], { timeout: 280_000 }).finished;
  expect(run.status, run.stderr).toBe(0);
  const report = JSON.parse(run.stdout);
  expect(report).toMatchObject({ contacts: 0, problems: [], leftOut: [{ step: 'The wiring of "cat"' }] });
  expect(report.rigSeconds).toBeLessThan(300);
  const { robots, room, calibration } = loadRig(rig);
  expect({ room, calibration }).toEqual({ room: report.room, calibration: report.calibration });
  expect(robots[0].model.ticksPerTurn).toBe(1320);
  expect(robots[0].model.wheelDiameter.left / 0.065).toBeCloseTo(0.99, 1.3);
  expect(readFileSync(rig, 'utf8')).toContain('# Ask Sam');
  expect(readFileSync(`${folder}/furnished.yaml`, 'utf8')).toBe(trueRoom);
  expect(readdirSync(folder).filter((name) => name.endsWith('.json'))).toEqual([]);

  const round = await playMaze({ rig, seed: 7, settings: { turns: 80 } });
  expect(round.robots).toMatchObject([{ contacts: 0, timesLost: 0 }]);
});

import { z } from 'zod';
import { between, MAX_SECONDS, MAX_TURNS, oneOf, readSettings, wholeBetween } from '../settings.js';

const schema = z.object({
  players: wholeBetween(2, 8).default(2),
  size: between(50, 100_000).default(800),
  drones: wholeBetween(0, 64).default(16),
  carrierHitpoints: between(1, 1e6).default(100),
  droneHitpoints: between(1, 1e6).default(5),
  bombHitpoints: between(1, 1e6).default(1),
  carrierSight: between(0, 1e6).default(100),
  droneSight: between(0, 1e6).default(10),
  reconSight: between(0, 1e6).default(200),
  carrierAcceleration: between(0, 100).default(0.01),
  droneAcceleration: between(0, 100).default(0.3),
  laserMass: between(0, 100).default(0.2),
  bombMass: between(0, 100).default(0.5),
  reconMass: between(0, 100).default(0),
  dockRange: between(0, 1e6).default(2),
  accuracy: between(0, 1).default(0.9),
  laserRange: between(0.1, 1e9).default(12),
  turretRange: between(0.1, 1e9).default(20),
  trackingSpeed: between(0.1, 1e9).default(4),
  blast: between(0, 1e6).default(50),
  blastCore: between(0.001, 1000).default(1),
  mostBombs: wholeBetween(0, 1000).default(32),
  orphanedBombs: oneOf(['dud', 'live']).default('dud'),
  turns: wholeBetween(1, MAX_TURNS).default(2000),
  moveTimeout: between(0.01, MAX_SECONDS).default(2),
});

/** Lengths are in km, times in steps, and masses in bare drones. docs/droidwarz.md explains each. */
export type DroidWarzSettings = Readonly<z.output<typeof schema>>;

/** The defaults, with some changed. A value may be typed, or be the text of `--set KEY=VALUE`. */
export function droidWarzSettings(overrides: Readonly<Record<string, unknown>> = {}): DroidWarzSettings {
  return readSettings('droidwarz', schema, overrides);
}

#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError } from 'commander';
import { HardwareError, InputError, Interrupted } from '../core/errors.js';
import { TWINRIG_VERSION } from '../core/version.js';
import { addArena } from './arena.js';
import { addCalibrate } from './calibrate.js';
import { addCamera } from './camera.js';
import { addDemo } from './demo.js';
import { addDiff } from './diff.js';
import { addDoctor } from './doctor.js';
import { addDrive } from './drive.js';
import { addEmulate } from './emulate.js';
import { addExport } from './export.js';
import { addFit } from './fit.js';
import { addFlash } from './flash.js';
import { addGateway } from './gateway.js';
import { addInit } from './init.js';
import { addJoin } from './join.js';
import { addLidar } from './lidar.js';
import { addLocalize } from './localize.js';
import { addMap } from './map.js';
import { addMarkers } from './markers.js';
import { addMerge } from './merge.js';
import { addPlay } from './play.js';
import { addPluginFlag } from './plugin-flag.js';
import { addPorts } from './ports.js';
import { addReplay } from './replay.js';
import { addRun } from './run.js';
import { addServe } from './serve.js';
import { addSetup } from './setup.js';
import { addTournament } from './tournament.js';
import { addTwin } from './twin.js';
import { addView } from './view.js';
import { addWiring } from './wiring.js';

const EXIT = { done: 0, badInput: 2, hardwareFault: 3 };

const COMMANDS_BY_JOB = {
  'Start here': [addDemo, addSetup],
  'Drive and play': [addRun, addPlay, addDrive],
  Compete: [addTournament, addMerge, addServe, addJoin],
  'Study a recording': [addView, addReplay, addDiff, addExport],
  'Connect a robot': [addInit, addPorts, addFlash, addDoctor, addWiring, addGateway],
  'Calibrate and simulate a robot': [addCalibrate, addFit, addTwin, addEmulate],
  'Sense and map the room': [addLidar, addMarkers, addCamera, addMap, addLocalize, addArena],
};

const EXAMPLES = `
A rig is a set of robots, real or simulated: give --rig a rig file, or a bundled
name such as "twin". A twin is a simulated robot that runs the real firmware.

Examples:
  twinrig demo
  twinrig play maze --rig twin --bot my-cat.ts --bot rat
  twinrig setup`;

const program = new Command('twinrig')
  .description('Run a controller or a game bot unchanged on a digital twin or on real robots.')
  .version(TWINRIG_VERSION)
  .showSuggestionAfterError()
  .exitOverride()
  .addHelpText('after', EXAMPLES);
for (const [job, commands] of Object.entries(COMMANDS_BY_JOB)) {
  program.commandsGroup(`${job}:`);
  for (const add of commands) add(program);
}
program.commandsGroup('Get help:').helpCommand('help [command]', "show a command's flags and an example");
addPluginFlag(program);

// V8 otherwise lets garbage grow to three times the heap that is in use, which a small board cannot spare.
setFlagsFromString('--optimize-for-size');

// A reader that has gone, as `head` does, is no reason to crash with robots under way.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  } else if (error instanceof InputError || error instanceof HardwareError) {
    console.error(`error: ${error.message}`);
    process.exitCode = error instanceof InputError ? EXIT.badInput : EXIT.hardwareFault;
  } else if (!(error instanceof Interrupted)) throw error;
}

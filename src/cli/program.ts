import { createRequire } from 'node:module';
import type * as commander from 'commander';

// `require` loads these faster than `import` does, which saves a sixth of the time of `twinrig --help`.
const require = createRequire(import.meta.url);
export const { Command, CommanderError }: typeof commander = require('commander');
const { version }: { version: string } = require('../../package.json');

interface CommandEntry {
  readonly description: string;
  /** Loads the command's file, whose `define` adds its arguments, flags and action. */
  readonly load: () => Promise<{ define(command: commander.Command): void }>;
}

/** Every command, grouped and ordered as `twinrig --help` lists them. */
const COMMANDS_BY_JOB: Readonly<Record<string, Readonly<Record<string, CommandEntry>>>> = {
  'Start here': {
    demo: {
      description: 'watch two twins play cat and rat, in a browser or the terminal',
      load: () => import('./demo.js'),
    },
    setup: {
      description: 'guide a robot through firmware, wiring, calibration and mapping to its first game',
      load: () => import('./setup.js'),
    },
  },
  'Drive and play': {
    run: {
      description: 'drive a robot with your own controller, with no game',
      load: () => import('./run.js'),
    },
    play: {
      description: 'play one round of a game, in simulation or on a rig',
      load: () => import('./play.js'),
    },
    drive: { description: 'steer a robot from the keyboard', load: () => import('./drive.js') },
  },
  Compete: {
    tournament: {
      description: 'rank bots over many games, using every CPU core',
      load: () => import('./tournament.js'),
    },
    merge: { description: "combine the results of a tournament's shards", load: () => import('./merge.js') },
    serve: {
      description: 'host cat and rat for websocket clients, like the ITURO contest',
      load: () => import('./serve.js'),
    },
    join: {
      description: 'play on another ITURO server, while a robot mirrors your player',
      load: () => import('./join.js'),
    },
  },
  'Study a recording': {
    view: {
      description: 'play back a recording or a ROS 2 bag in a browser',
      load: () => import('./view.js'),
    },
    replay: {
      description: 'run a recording, a ROS 2 bag or a CSV of poses again',
      load: () => import('./replay.js'),
    },
    diff: {
      description: 'compare two runs: how far they diverge, from when, and why',
      load: () => import('./diff.js'),
    },
    export: {
      description: 'convert a recording to CSV or to a ROS 2 bag',
      load: () => import('./export.js'),
    },
  },
  'Connect a robot': {
    init: { description: 'write a commented rig file and a starter bot', load: () => import('./init.js') },
    ports: {
      description: 'list the USB serial ports, or the robots on an MQTT broker',
      load: () => import('./ports.js'),
    },
    flash: {
      description: "write twinrig's firmware to an Uno, a Nano or a Mega 2560",
      load: () => import('./flash.js'),
    },
    doctor: {
      description: "check a rig's links, firmware, batteries and sensors",
      load: () => import('./doctor.js'),
    },
    wiring: {
      description: 'find swapped motor and encoder wires, and correct the rig file',
      load: () => import('./wiring.js'),
    },
    gateway: {
      description: "relay a robot's serial ports to an MQTT broker",
      load: () => import('./gateway.js'),
    },
  },
  'Calibrate and simulate a robot': {
    calibrate: {
      description: "measure each robot's wheels, motors, lidar mounting and delays",
      load: () => import('./calibrate.js'),
    },
    fit: { description: 'fit wheel sizes or motor curves to recorded data', load: () => import('./fit.js') },
    twin: { description: 'write a rig file that simulates your own robots', load: () => import('./twin.js') },
    emulate: {
      description: 'run twins as devices that another twinrig drives as real robots',
      load: () => import('./emulate.js'),
    },
  },
  'Sense and map the room': {
    lidar: {
      description: "decode and draw a lidar's scans, from a port or a capture file",
      load: () => import('./lidar.js'),
    },
    markers: {
      description: 'write printable markers for the webcam, and a plan to lay them by',
      load: () => import('./markers.js'),
    },
    camera: {
      description: 'aim and check the webcam, or find the markers in a picture',
      load: () => import('./camera.js'),
    },
    map: {
      description: 'map a room with a lidar, by exploring it or from a log',
      load: () => import('./map.js'),
    },
    localize: {
      description: 'run the localiser over a log, and plot the path on the map',
      load: () => import('./localize.js'),
    },
    arena: {
      description: 'describe an arena, check that robots fit, and draw a build plan',
      load: () => import('./arena.js'),
    },
  },
};

const HELP = `
A rig is a set of robots, real or simulated: give --rig a rig file, or a bundled
name such as "twin". A twin is a simulated robot that runs the real firmware.

Examples:
  twinrig demo
  twinrig play maze --rig twin --bot my-cat.ts --bot rat
  twinrig setup`;

/**
 * By default V8 lets the heap grow to four times the live data before it collects. An hour on the twin would then take
 * over 200 MB, which a small single-board computer cannot spare.
 */
async function limitHeapGrowth(): Promise<void> {
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--heap-growing-percent=100');
}

/** The parser for these arguments. Only the command that they name is loaded, so `twinrig --help` starts quickly. */
export async function programFor(args: readonly string[]): Promise<commander.Command> {
  const requested = args.find((word) => word !== 'help' && !word.startsWith('-'));
  const program = new Command('twinrig')
    .description('Run a controller or a game bot unchanged on a digital twin or on real robots.')
    .version(version)
    .showSuggestionAfterError()
    .exitOverride()
    .addHelpText('after', HELP);
  for (const [job, commands] of Object.entries(COMMANDS_BY_JOB)) {
    program.commandsGroup(`${job}:`);
    for (const [name, { description, load }] of Object.entries(commands)) {
      const command = program.command(name).description(description);
      if (name !== requested) continue;
      await limitHeapGrowth();
      (await load()).define(command);
      (await import('./shared/plugin-flag.js')).addPluginFlag(command);
    }
  }
  return program
    .commandsGroup('Get help:')
    .helpCommand('help [command]', "show a command's flags and an example");
}

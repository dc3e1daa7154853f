import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { JSON_SCHEMAS } from '../../scripts/json-schemas.js';
import { loadRig } from '../../src/config/load.js';
import { soccer } from '../../src/match/games/soccer.js';
import { setUp } from '../../src/match/round/setup.js';
import { refusal, SMALL_RIG, scratchFolder } from './files.js';

const { folder, save } = scratchFolder();
const load = (text: string | Uint8Array) => loadRig(save('rig.yaml', text));
const problem = (text: string | Uint8Array) => refusal(() => load(text)).replaceAll(folder + sep, '');
const yamlIn = (path: string) => readdirSync(path).filter((name) => name.endsWith('.yaml'));

describe('a rig file', () => {
  it('is read into SI units, with defaults for what it leaves out', () => {
    const rig = load(SMALL_RIG);
    expect(rig).toMatchObject({ scale: 0.01, tick: 0.05 });
    expect(rig.robots[0].model).toMatchObject({
      radius: 0.048,
      wheelDiameter: { left: 0.034, right: 0.034 },
      track: 0.084,
      limits: { speed: 0.4, acceleration: 2, clearance: 0.01 },
      calibrated: false,
    });
    expect(rig.robots[0].model.motors.left.forward.at(-1)?.speed).toBeCloseTo(12 * Math.PI);
  });

  const withDegrees = `${SMALL_RIG}    limits: { turnRate: 90 °/s }\n`;
  it.each([
    ['a BOM and CRLF', `\ufeff${withDegrees.replaceAll('\n', '\r\n')}`],
    ['CR', withDegrees.replaceAll('\n', '\r')],
    ['UTF-16', Buffer.from(`\ufeff${withDegrees}`, 'utf16le')],
    ['empty lines', withDegrees.replaceAll('\n', '  \n\n')],
    ['no-break spaces, as pasted from a web page', withDegrees.replaceAll(' ', '\u00a0')],
    ['JSON', JSON.stringify(parse(withDegrees), null, '\t')],
  ])('reads the same when saved with %s', (_, saved) => {
    expect(load(saved)).toEqual(load(withDegrees));
  });

  it.each([
    [
      'footprint:',
      'footprnt:',
      /^rig.yaml:8:5: robots\[0\].footprnt: Unknown key. Did you mean "footprint"\?$/,
    ],
    ['topSpeed', 'top_speed', /^rig.yaml:10:15: .* Did you mean "topSpeed"\?$/],
    ['track: 84 mm', 'track:84 mm', /^rig.yaml:9:32: .* Put a space after the colon/],
    ['34 mm', '34', /^rig.yaml:9:15: robots\[0\].wheels.diameter: "34" has no unit. Write "34 mm" or/],
    ['34 mm', '34 m', /^rig.yaml:9:15: .* not plausible: it must be from 5 mm to 1 m/],
    ['tick: 50 ms', 'tick:', /^rig.yaml:3:1: tick: This has no value/],
    ['tick: 50 ms\n', '', /^rig.yaml:1:1: tick: This is missing. Add it. How long one move lasts/],
    ['memory', 'memroy', /^rig.yaml:7:13: .* Did you mean "memory"\?$/],
    ['{ type: memory }', 'memory', /^rig.yaml:7:5: .* Write a set of "key: value" pairs/],
    ['96 mm', '48 mm', /^rig.yaml:8:5: .* Give the diameter, not the radius/],
    ['id: cat', 'id: "../cat"', /^rig.yaml:5:5: .* Use 1 to 16 letters/],
    ['version: 1', 'version: 2\nnewKey: 1', /^rig.yaml:1:1: .* is version 2, .* Update twinrig.$/],
    ['tick: 50 ms', 'tick: 50 ms\narena: gone.txt', /^rig.yaml:4:1: arena: There is no file/],
  ])('with %j as %j gives the line and the fix', (right, wrong, message) => {
    expect(problem(SMALL_RIG.replace(right, wrong))).toMatch(message);
  });

  it('refuses two robots with one id', () => {
    const twice = SMALL_RIG + SMALL_RIG.slice(SMALL_RIG.indexOf('  - id'));
    expect(problem(twice)).toMatch(/^rig.yaml:11:5: .* already called "cat"/);
  });

  it('shows five problems and counts the rest', () => {
    const lines = problem(SMALL_RIG + [...'abcdefgh'].map((key) => `extra_${key}: 1\n`).join('')).split('\n');
    expect([lines.length, lines[5]]).toEqual([6, '… and 3 more.']);
  });

  it('never passes terminal escapes on', () => {
    expect(problem(`${SMALL_RIG}"\\e[2J": 1\n`)).toContain('\\u{1b}[2J: Unknown key');
  });

  it('says what is wrong with a file that is no rig file', () => {
    expect(problem(' \n')).toContain('is empty');
    expect(problem(Uint8Array.of(0x89, 0x50, 0, 0, 1))).toContain('not text');
    expect(problem(`${SMALL_RIG}#${'-'.repeat(256_000)}`)).toContain('at most 256 kB');
    expect(refusal(() => loadRig(folder))).toContain('is a folder');
    expect(refusal(() => loadRig(`${folder}/absent.yaml`))).toContain('no such rig file');
    expect(refusal(() => loadRig('twinn'))).toBe('No bundled rig is called "twinn". Did you mean "twin"?');
  });
});

describe('a calibration file', () => {
  const calibrated = (robot: string) =>
    loadRig(save('rig.yaml', SMALL_RIG), {
      calibration: save('measured.yaml', `version: 1\nrobots:\n  - ${robot}\n`),
    }).robots[0];

  it('changes what is believed, figure by figure, and not the nominal robot', () => {
    const { model, nominal } = calibrated('{ id: cat, wheels: { diameter: { left: 3.45 cm } } }');
    expect(model).toMatchObject({ wheelDiameter: { left: expect.closeTo(0.0345, 9), right: 0.034 } });
    expect([model.track, model.calibrated, nominal.wheelDiameter.left]).toEqual([0.084, true, 0.034]);
  });

  it('is found beside the rig file that names it', () => {
    save('beside.yaml', 'version: 1\nrobots: [{ id: cat, wheels: { track: 86 mm } }]\n');
    expect(load(`${SMALL_RIG}calibration: .\\beside.yaml\n`).robots[0].model.track).toBeCloseTo(0.086, 9);
  });

  const curve = (...points: string[]) => `{ id: cat, motors: { left: { forward: [${points.join(', ')}] } } }`;
  const [still, top] = ['{ duty: 20%, speed: 0 rpm }', '{ duty: 100%, speed: 300 rpm }'];
  it.each([
    ['{ id: dog }', /measured.yaml:2:1: .* robot "cat" has no entry here, only dog/],
    ['{ id: cat, wheel: {} }', /measured.yaml:3:16: .* Did you mean "wheels"/],
    [curve('{ duty: 20%, speed: 5 rpm }', top), /forward\[0\]: .* speed of 0 rpm/],
    [curve(still, '{ duty: 50%, speed: 310 rpm }', top), /forward\[2\]: .* must both rise/],
    [curve(still, '{ duty: 90%, speed: 300 rpm }'), /forward\[1\]: .* duty of 100%/],
  ])('refuses %s', (robot, message) => {
    expect(refusal(() => calibrated(robot))).toMatch(message);
  });
});

describe('the bundled files', () => {
  it.each(yamlIn('rigs'))('rigs/%s loads by its name', (name) => {
    expect(loadRig(name.replace('.yaml', '')).robots).not.toHaveLength(0);
  });

  it.each(Object.entries(JSON_SCHEMAS))('%s is up to date ("npm run schemas" writes it)', (path, schema) => {
    expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(schema);
  });

  it.each([
    ['rigs', 'rigs/rig.schema.json'],
    ['calibration', 'calibration/calibration.schema.json'],
  ])('in %s fit the JSON Schema, which refuses an unknown key', (path, schemaPath) => {
    const schema = z.fromJSONSchema(JSON.parse(readFileSync(schemaPath, 'utf8')));
    for (const name of yamlIn(path)) {
      const content = parse(readFileSync(`${path}/${name}`, 'utf8'), { merge: true });
      expect(schema.safeParse(content).error, name).toBeUndefined();
      expect(schema.safeParse({ ...content, robot: [] }).success).toBe(false);
    }
  });
});

describe("a rig file's settings", () => {
  it('are those of a game on the rig, unless the options give others', () => {
    const rig = save('rig.yaml', `${SMALL_RIG}settings: { soccer: { players: 1, width: 60, height: 40 } }\n`);
    const { game } = setUp(soccer, { rig, settings: { width: '80' } }).instance;
    expect(game.settings).toMatchObject({ players: 1, width: 80, height: 40 });
  });

  it.each([
    ['{ socer: { players: 1 } }', /^rig.yaml:11.*Did you mean "soccer"/],
    ['{ maze: { cell: 5 } }', /^rig.yaml:11.*Did you mean "cells"/],
    ['{ soccer: { players: 6 } }', /^rig.yaml:11.*from 1 to 5/],
  ])('are refused with their line: %s', (settings, message) => {
    expect(problem(`${SMALL_RIG}settings: ${settings}\n`)).toMatch(message);
  });
});

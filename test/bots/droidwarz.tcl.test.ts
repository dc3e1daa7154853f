import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { commandsFromTcl } from '../../src/bots/droidwarz/tcl-lines.js';
import { playDroidWarz } from '../../src/index.js';
import { startTwinrig, twinrigJson } from '../support/cli.js';
import { scratchFile } from '../support/scratch.js';

const script = (source: string) => scratchFile('bot.tcl', source);

async function played(source: string, settings = {}, opponents = ['still']) {
  const log: string[] = [];
  const report = await playDroidWarz({
    bots: [script(source), ...opponents],
    settings: { turns: 3, ...settings },
    onBotLog: (_, line) => log.push(line),
  });
  return { ...report, log };
}

it.each([
  'swarm',
  'bomber',
  'ambush',
  'swarm-ts',
  fileURLToPath(new URL('../../examples/first-fleet.tcl', import.meta.url)),
])('%s destroys still', async (bot) => {
  for (const seed of [1, 2]) {
    expect(await playDroidWarz({ seed, bots: ['still', bot] })).toMatchObject({
      winner: 'PLAYER2',
      ending: 'destruction',
      badCommands: [],
      botFailures: [],
    });
  }
});

it('a Tcl bot and its translation play identical games', async () => {
  for (const seed of [1, 2]) {
    const [first, second] = [scratchFile('a.mcap'), scratchFile('b.mcap')];
    await playDroidWarz({ seed, bots: ['swarm', 'ambush'], record: first });
    await playDroidWarz({ seed, bots: ['swarm-ts', 'ambush'], record: second });
    expect(await twinrigJson('diff', first, second)).toMatchObject({ max: 0, firstDivergence: null });
    expect(await twinrigJson('replay', first)).toMatchObject({ exact: true, ending: 'destruction' });
  }
});

describe('a script', () => {
  it.each(['assets sitrep', 'team assets sitrep'])(
    'is called as gameturn %s, keeps its state, and has a log',
    async (parameters) => {
      const { log } = await played(`set team none; proc gameturn {${parameters}} {
      puts -nonewline "[incr ::n] "; puts stderr "[dict size $assets] [dict get $assets PLAYER1.2 docked] [expr {[info exists team] ? $team : "-"}] é"; flush stdout }`);
      expect(log).toEqual(
        [1, 2, 3].map((n) => `${n} 17 1 ${parameters.startsWith('team') ? 'PLAYER1' : '-'} é`),
      );
    },
  );

  it('is read with a BOM and CRLF, and its rand() follows the seed', async () => {
    const source = '\ufeffproc gameturn {a s} {\r\n puts \\\r\n [expr {rand()}]\r\n}\r\n';
    const { log } = await played(source);
    expect(new Set(log).size).toBe(3);
    expect((await played(source)).log).toEqual(log);
  });

  it('fails with its own stack', async () => {
    const { botFailures, winner } = await played('proc aim {} {expr {1 / 0}}\nproc gameturn {a s} {aim}');
    expect(winner).toBe('PLAYER2');
    expect(botFailures).toMatchObject([
      { seat: 'PLAYER1', turn: 1, reason: expect.stringContaining('divide by zero') },
    ]);
    expect(botFailures[0].stderr).toMatch(/procedure "aim" line 1.*procedure "gameturn" line 1/s);
    expect(botFailures[0].stderr).not.toContain('timed');
  });

  it.each([
    ['set a 1\n\nsett b 2', 'line 3: invalid command name "sett"'],
    ['\nproc gameturn {a s} {\n if 1 {\n}', 'line 2: missing close-brace'],
    ['proc gameturn {a} {}', 'must take {assets sitrep}'],
  ])('that cannot be loaded, as %j, is told where and why', async (source, reason) => {
    const [failure] = (await played(source)).botFailures;
    expect(failure.reason).toContain(reason);
    expect(failure.stderr).not.toMatch(/loadScript|"play"/);
  });

  it('is told how to mend a bad command', async () => {
    const { badCommands } = await played(
      'proc gameturn {a s} {list {launch PLAYER1.1 {trust 1}} {launch $id} launch {bomb_release PLAYER1.1 -1}}',
      { turns: 1 },
    );
    expect(badCommands.map(({ reason }) => reason)).toEqual(
      ['Did you mean "thrust"', '[list ...]', 'a list of lists', 'whole number of steps'].map((text) =>
        expect.stringContaining(text),
      ),
    );
  });

  it('has bad commands skipped and recorded, and never evaluated', async () => {
    const file = scratchFile('pwned');
    const { badCommands, botFailures } = await played(
      `proc gameturn {a s} { list {lanch PLAYER1.1} {launch PLAYER1.1 {thrust {[exec touch ${file}]}}} {dock {[exec touch ${file}]}} {fire} "\\{" {launch PLAYER1.2 {weapon recon}} }`,
      { turns: 1 },
    );
    expect(botFailures).toEqual([]);
    expect(badCommands.map(({ reason }) => reason)).toEqual(
      [/"launch"/, /thrust/, /not one of your assets/, /SHOOTER TARGET/, /no such command/].map((text) =>
        expect.stringMatching(text),
      ),
    );
    expect(existsSync(file)).toBe(false);
  });

  it("cannot reach files, programs, sockets, the host or another player's state", async () => {
    const [secret, made] = [scratchFile('secret.tcl', 'set leaked 1'), scratchFile('made')];
    const attempts = [
      ...[
        `open ${secret}`,
        `open ${made} w`,
        `source ${secret}`,
        `file delete ${secret}`,
        `::tcl::file::delete ${secret}`,
        `glob ${dirname(secret)}/*`,
      ],
      ...[
        `exec touch ${made}`,
        'socket -server accept -myaddr 127.0.0.1 0',
        'load libc.so',
        'exit',
        'gets stdin',
        'set ::env(PATH)',
        'set ::theirs',
      ],
      ...[
        `interp invokehidden {} open ${secret}`,
        `[interp create] eval {open ${secret}}`,
        'interp limit {} time -seconds {}',
      ],
    ];
    const source = `proc gameturn {a s} { foreach attempt {${attempts.map((text) => `{${text}}`).join(' ')}} { puts "[catch $attempt] $attempt" } }`;
    const { log } = await played(source, { turns: 1 }, [script('set ::theirs 1; proc gameturn {a s} {}')]);
    expect(log).toEqual(attempts.map((text) => `1 ${text}`));
    expect([existsSync(secret), existsSync(made)]).toEqual([true, false]);
  });

  it.each([
    ['while 1 {}', /time limit/],
    ['while 1 {catch {while 1 {}}}', /time limit/],
    ['after 100000', /time limit/],
    ['after 100000 {}; vwait forever', /limit/],
    ['expr {7**(10000000 * $::n)}', /made no move/],
    ['set s x; while 1 {append s $s}', /SIGABRT|alloc|memory|limit|made no move/],
    ['proc f {} {f}; f', /nested/],
  ])('that runs %s costs only its own player', async (body, reason) => {
    const report = await played(
      `proc gameturn {a s} { if {[incr ::n] == 2} {${body}} }`,
      { turns: 5, moveTimeout: 1 },
      ['swarm', 'bomber'],
    );
    expect(report).toMatchObject({ turns: 5, hitpoints: { PLAYER1: 0, PLAYER2: 100, PLAYER3: 100 } });
    expect(report.botFailures).toMatchObject([
      { seat: 'PLAYER1', turn: 2, reason: expect.stringMatching(reason) },
    ]);
  });
});

it('any words are a command, or a bad one', () => {
  const word = fc.oneof(
    fc.string(),
    fc.constantFrom(
      'launch',
      'maneuver',
      'fire',
      'bomb_release',
      'constructor',
      'thrust 1e999',
      'command resign',
      '__proto__ 1',
    ),
  );
  const property = fc.property(fc.array(word, { minLength: 1, maxLength: 4 }), (words) => {
    const [order] = commandsFromTcl(JSON.stringify([words]));
    expect([words[0], 'invalid']).toContain(order.command);
    expect(JSON.parse(JSON.stringify(order))).toEqual(order);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

it('a very long word of digits does not hold up the host', () => {
  // A pattern that backtracks would take hours over this.
  const [order] = commandsFromTcl(JSON.stringify([['bomb_release', 'x', `${'1'.repeat(2_000_000)}x`]]));
  expect(order.command).toBe('invalid');
});

it('without Tcl the rest works, and a Tcl bot is told what to install', async () => {
  const withoutTcl = (...args: string[]) =>
    startTwinrig(['play', 'droidwarz', '--turns', '5', ...args], { env: { PATH: '' } }).finished;
  expect(await withoutTcl()).toMatchObject({ status: 0 });
  expect(await withoutTcl('--bot', 'bomber')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('apt install tcl'),
  });
});

it('modules and programs give the same commands as objects', async () => {
  const orders = '[{ command: "launch", id: view.team + ".1", thrust: 1, heading: 0 }]';
  const module = scratchFile('bot.ts', `export default (view) => ${orders}`);
  const program = scratchFile(
    'bot.cjs',
    `require('readline').createInterface(process.stdin).on('line', (line) => { const view = JSON.parse(line); console.log(JSON.stringify(${orders})) })`,
  );
  const trace = scratchFile('trace.jsonl');
  await playDroidWarz({ bots: [module, `exec:node ${program}`], settings: { turns: 1 }, trace });
  const x = Object.fromEntries(
    JSON.parse(readFileSync(trace, 'utf8')).bodies.map((body) => [body.id, body.x]),
  );
  for (const team of ['PLAYER1', 'PLAYER2']) expect(x[`${team}.1`] - x[team]).toBeCloseTo(0.25);
});

it('robots mirror the chosen craft, and the result is that of the simulation', async () => {
  const options = { bots: ['swarm-ts', 'still'], settings: { turns: 60 } };
  const { robots, hitpoints } = await playDroidWarz({
    ...options,
    rig: 'twin',
    mirror: ['PLAYER1.1', 'PLAYER2'],
  });
  expect(hitpoints).toEqual((await playDroidWarz(options)).hitpoints);
  expect(robots).toHaveLength(2);
  for (const robot of robots)
    expect(robot).toMatchObject({ contacts: 0, trackingRms: expect.toSatisfy((rms) => rms < 2) });
});

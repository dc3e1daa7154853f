import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { startService, twinrig } from '../support/cli.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { until } from '../support/until.js';

const MOVE = JSON.stringify({ title: 'move', left_motor: 3, right_motor: 4 });
const teams = (count: number) =>
  scratchFile('teams.csv', ['name', ...Array.from({ length: count }, (_, at) => `team ${at}`)].join('\r\n'));

function connect({ url, passwords }, role: string, password = passwords[role]): WebSocket {
  const socket = new WebSocket(`${url}/${role}`, [role, password]).on('error', () => {});
  onTestFinished(() => socket.terminate());
  return socket;
}

/** A client written from the rules. Resolves to how the round ended, or to undefined if the server went away. */
function client(invitation, role: string, thinkMs = 0): Promise<string | undefined> {
  const socket = connect(invitation, role);
  return new Promise((resolve) => {
    socket.on('close', () => resolve(undefined));
    socket.on('message', (data: Buffer) => {
      const start = data.toString('utf8', 0, 200);
      if (start.includes('game_ended')) resolve(JSON.parse(start).content);
      else if (!start.includes('wait_for_move')) setTimeout(() => socket.send(MOVE), thinkMs);
    });
  });
}

async function serving(args: string[], onOpen: (invitation) => void) {
  const service = await startService(['serve', '--port', '0', ...args]);
  onTestFinished(() => service.stop());
  let seen = 0;
  const look = () => {
    const lines = service.lines();
    for (; seen < lines.length; seen++) if (lines[seen].url) onOpen(lines[seen]);
  };
  service.child.stdout.on('data', look);
  look();
  return service;
}

it('sixteen entrants play through a killed server, and no result is lost or played twice', async () => {
  const [entrants, results] = [teams(16), scratchFile('results.json')];
  const args = ['--entrants', entrants, '--results', results, '--turns', '40'];
  const [told, passwords] = [[], []];
  const play = (invitation) => {
    passwords.push(...Object.values(invitation.passwords));
    client(invitation, 'rat', 5);
    client(invitation, 'cat', invitation.match).then(
      (ending) => ending && told.push(`${invitation.match}.${invitation.round}`),
    );
  };
  const first = await serving(args, play);
  await until(() => told.length >= 11);
  first.child.kill('SIGKILL');
  await first.finished;
  const saved = () => JSON.parse(readFileSync(results, 'utf8')).rounds;
  const before = saved();
  expect(
    first
      .lines()
      .slice(0, 8)
      .every(({ url }) => url),
  ).toBe(true);
  expect(before.length).toBeLessThan(30);
  expect(before.map(({ match, round }) => `${match}.${round}`)).toEqual(expect.arrayContaining(told));

  const second = await serving(args, play);
  expect(await second.finished).toMatchObject({ status: 0 });
  const rounds = saved();
  expect(rounds.slice(0, before.length)).toEqual(before);
  expect(rounds).toHaveLength(30);
  expect(new Set(told).size).toBe(told.length);
  expect(new Set(passwords).size).toBe(passwords.length);
  for (let match = 1; match <= 15; match++) {
    const [one, other] = rounds.filter((round) => round.match === match);
    expect(other).toMatchObject({ cat: one.rat, rat: one.cat, seed: one.seed, ending: 'time' });
  }
  const { champion, standings } = second.lines().at(-1);
  expect([rounds[29].cat, rounds[29].rat]).toContain(champion);
  expect(standings[0].bot).toBe(champion);
  expect(await twinrig('serve', '--port', '0', ...args, '--seed', '2')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('other seed'),
  });
});

it('whoever does not come loses, and two who do not are disqualified', async () => {
  const service = await serving(
    ['--entrants', teams(4), '--join-timeout', '1', '--bot', 'Team 0=still'],
    () => {},
  );
  await service.finished;
  expect(service.lines().at(-1).champion).toBe('team 0');
  expect(service.lines()).toContainEqual(
    expect.objectContaining({ decided: { winner: null, reason: expect.stringContaining('disqualified') } }),
  );
});

it("refuses an entrant's bot that cannot be found before any round opens", async () => {
  // With this seed, team 2 has the bye.
  const args = ['--entrants', teams(3), '--join-timeout', '1', '--bot', 'team 2=typo.ts'];
  expect(await twinrig('serve', '--port', '0', ...args)).toMatchObject({ status: 2, stdout: '' });
});

it.each([
  ['serve', [], ['run.jsonl', 'run.mcap']],
  ['an event', ['--entrants', teams(2)], ['run.1.1.jsonl', 'run.1.1.mcap']],
])('%s, interrupted while it waits for players, leaves no files of that round', async (_, args, kept) => {
  const folder = scratchFolder();
  const files = ['--record', join(folder, 'run.mcap'), '--trace', join(folder, 'run.jsonl')];
  const service = await serving([...args, ...files, '--turns', '2'], () => {});
  await Promise.all(['cat', 'rat'].map((role) => client(service.ready, role)));
  await until(() => service.lines().filter(({ url }) => url).length === 2);
  await service.stop();
  expect(readdirSync(folder).sort()).toEqual(kept);
});

it('on a rig, matches take turns on the robots', async () => {
  const bots = [0, 1, 2, 3].flatMap((team) => ['--bot', `team ${team}=${team % 2 ? 'cat' : 'rat'}`]);
  const service = await serving(
    ['--entrants', teams(4), '--rig', 'twin', '--turns', '15', ...bots],
    () => {},
  );
  expect(await service.finished).toMatchObject({ status: 0 });
  const lines = service.lines().slice(0, -1);
  expect(lines.map(({ match, round, url }) => `${match}.${round}${url ? '' : '!'}`).join(' ')).toBe(
    '1.1 1.1! 1.2 1.2! 2.1 2.1! 2.2 2.2! 3.1 3.1! 3.2 3.2!',
  );
  for (const { robots } of lines.filter(({ url }) => !url))
    expect(robots).toMatchObject([{ contacts: 0 }, { contacts: 0 }]);
});

it('with fifty matches running, one flooding client costs no other player a round', async () => {
  const endings = [];
  let flooding = true;
  async function flood(invitation) {
    for (let attempt = 0; flooding; attempt++) {
      const socket = connect(invitation, 'cat');
      const junk = attempt % 2 ? '[' : JSON.stringify(Array(12_000).fill([1]));
      await new Promise((go) => socket.on('open', go).on('close', go));
      for (let bursts = 0; flooding && bursts < 200 && socket.readyState === WebSocket.OPEN; bursts++) {
        // Counted, since a connection that has been reset takes anything until the event loop next turns.
        for (let sent = 0; sent < 5000 && socket.bufferedAmount < 200_000; sent++) socket.send(junk);
        await sleep(5);
      }
      socket.terminate();
      await sleep(5);
    }
  }
  // With 114 entrants, 50 of the opening matches are played and 14 are byes.
  await serving(['--entrants', teams(114), '--turns', '30'], (invitation) => {
    if (invitation.round > 1 || invitation.match > 64) return;
    const isFlooded = endings.length === 0;
    if (isFlooded) flood(invitation);
    endings.push(Promise.all([client(invitation, 'rat', 60), !isFlooded && client(invitation, 'cat', 60)]));
  });
  await until(() => endings.length === 50);
  const others = await Promise.all(endings.slice(1));
  flooding = false;
  expect(others.flat()).toEqual(Array(98).fill('Time is up. Rat won!'));
});

it('guessing is barred for a while, from that seat alone', async () => {
  const { ready } = await serving([], () => {});
  const statusOf = (socket: WebSocket) =>
    new Promise((resolve) =>
      socket
        .on('open', () => resolve(101))
        .on('unexpected-response', (_, { statusCode }) => resolve(statusCode)),
    );
  const statuses = await Promise.all(
    Array.from({ length: 22 }, (_, guess) => statusOf(connect(ready, 'cat', `guess${guess}`))),
  );
  expect(statuses.toSorted()).toEqual([...Array(20).fill(403), 429, 429]);
  expect([await statusOf(connect(ready, 'cat')), await statusOf(connect(ready, 'rat'))]).toEqual([429, 101]);
});

it('a player whose connection died in silence gets its seat back', async () => {
  const { ready } = await serving(['--bot', 'rat=still', '--turns', '5'], () => {});
  const dead = connect(ready, 'cat');
  await once(dead, 'message');
  dead.pause();
  expect(await until(async () => (await sleep(200)) ?? client(ready, 'cat'))).toBe('Time is up. Rat won!');
});

it('shows the draw before any round is played', async () => {
  const report = scratchFile('bracket.html');
  await serving(['--entrants', teams(3), '--report', report], () => {});
  expect(readFileSync(report, 'utf8')).toMatch(/class="bracket".*team 2/s);
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { eventPage } from '../../src/console/standings-pages.js';
import { bracketOf } from '../../src/match/competition/bracket.js';
import { readEntrants } from '../../src/match/competition/entrants.js';
import { decideMatch } from '../../src/match/competition/ituro-match.js';
import { randomTeams, roundRobin } from '../../src/match/competition/schedule.js';
import { wilson } from '../../src/match/competition/standings.js';
import { scratchFile } from '../support/scratch.js';

describe('a match', () => {
  const OUTCOMES = [
    { winner: 'cat', ending: 'catch', seconds: 10, gap: 2.5 },
    { winner: 'cat', ending: 'catch', seconds: 90, gap: 2 },
    { winner: 'rat', ending: 'time', seconds: 300, gap: 8 },
    { winner: 'rat', ending: 'time', seconds: 300, gap: 70 },
    { winner: 'cat', ending: 'forfeit', seconds: 7 },
    { winner: 'rat', ending: 'forfeit', seconds: 7 },
    { winner: null, ending: 'void', seconds: 7 },
  ];
  // A row for each outcome of the first round, where A is the cat, and a column for each of the second. ? is by lot.
  const WINNERS = ['?AAAAAA', 'B?AAAAA', 'BB?ABBB', 'BBB?BBB', 'BBAA?AA', 'BBAAB?B', 'BBAABA-'];

  it('is decided as the rules say, for every pair of outcomes', () => {
    const decided = OUTCOMES.map((first) =>
      OUTCOMES.map((second) => {
        const [one, other] = [0, 1].map((lot) => decideMatch([first, second], lot).side);
        return one === other ? ('AB'[one] ?? '-') : '?';
      }).join(''),
    );
    expect(decided).toEqual(WINNERS);
  });
});

it('a knockout seats everyone once, gives byes only at the start, and has one match fewer than entrants', () => {
  const property = fc.property(fc.integer({ min: 2, max: 70 }), fc.nat(), (count, seed) => {
    let played = 0;
    const stages = bracketOf(count, seed, (_id, _sides, lot) => ({ side: lot, reason: String(++played) }));
    const seated = stages[0].flatMap(({ sides }) => sides).filter((side) => side !== null);
    expect(seated.toSorted((a, b) => a - b)).toEqual([...Array(count).keys()]);
    expect(
      stages
        .slice(1)
        .flat()
        .flatMap(({ sides }) => sides),
    ).not.toContain(null);
    expect(played).toBe(count - 1);
  });
  fc.assert(property, { seed: 1 });
});

it('the next opponent of two who are disqualified has a bye', () => {
  const [, [final]] = bracketOf(4, 1, (id) => ({ side: id === 1 ? null : 0, reason: '' }));
  expect(final).toMatchObject({ sides: [null, final.winner], reason: 'a bye' });
});

it("an event's page reloads itself until there is a winner", () => {
  const reloads = [undefined, { side: 0, reason: '' }].map((decision) =>
    eventPage({ names: ['a', 'b'], standings: [], bracket: bracketOf(2, 1, () => decision) }).includes(
      '"refresh"',
    ),
  );
  expect(reloads).toEqual([true, false]);
});

it("in soccer the bots' numbers of games differ by at most one, and none is doubled where there are enough", () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 30 }),
    fc.integer({ min: 1, max: 25 }),
    fc.nat(),
    (bots, games, seed) => {
      const lineUps = randomTeams(bots, games, 10, seed).map(({ lineUp }) => lineUp);
      const counts = [...Array(bots).keys()].map((bot) => lineUps.flat().filter((one) => one === bot).length);
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
      for (const lineUp of lineUps) expect(new Set(lineUp).size).toBe(Math.min(10, bots));
    },
  );
  fc.assert(property, { seed: 1 });
});

it('a round robin plays every seed from both sides', () => {
  const games = roundRobin(3, 3, 1).map(({ seed, lineUp }) => [seed, ...lineUp]);
  expect(new Set(games.map(String)).size).toBe(12);
  for (const [seed, a, b] of games) expect(games).toContainEqual([seed, b, a]);
});

it("Wilson's interval has its textbook values", () => {
  expect(wilson(0.5, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
  expect(wilson(0, 10)[1]).toBeCloseTo(0.2775, 4);
});

describe('entrants', () => {
  it.each([
    ['a.csv', 'name\nÇınar\n"Ada, Inc"\n=1+1\n'],
    [
      'a.csv',
      "\ufeffOur cup;;\r\n;;\r\nNo;Team Name;School\r\n1; Çınar ;x\r\n;;\r\n2;Ada, Inc;y\r\n3;'=1+1;z",
    ],
    ['a.txt', Buffer.from('\ufeffNAME\temail\nÇınar\ta\nAda, Inc\t\n=1+1\t\n', 'utf16le')],
    ['a.csv', 'Teams,,\nSpring,,\nNo,Team,School\n1,Çınar,x\n2,"Ada, Inc",y\n3,=1+1,z\n'],
    ['a.csv', 'Entrants\nName;Role\nÇınar;competitor\nAda, Inc;team\n=1+1;team\n'],
    ['a.yaml', 'version: 1\nentrants:\n  - Çınar\n  - name: Ada, Inc\n  - =1+1\n'],
  ])('are read from %s, however it was saved', (name, content) => {
    expect(readEntrants(scratchFile(name, content))).toEqual(['Çınar', 'Ada, Inc', '=1+1']);
  });

  it.each([
    ['Ada\nBo\n', /title or an entrant/],
    ['name,team\na,b\nc,d\n', /Either "name" or "team"/],
    ['name\nAda\n\nada\n', /:4:1: "ada" is entered twice/],
    ['name,school\nAda,x\n,y\n', /:3:1: This entrant has no name/],
    ['name\nAda\nBo\nTotal\n', /an entrant or a sum/],
    ['Entrants\n\nName\nAda\nBo\n', /:3:1: "Name" could be an entrant, or the heading under a title/],
    ['name\nAda\n', /from 2 to 256/],
    ['Taem,School\nAda,x\nBo,y\n', /If "Taem" is that heading, write "team"/],
  ])('%j is refused', (content, message) => {
    expect(() => readEntrants(scratchFile('teams.csv', content))).toThrow(message);
  });

  it('keep names that YAML takes for numbers', () => {
    const file = scratchFile('a.yaml', 'version: 1\nentrants: [007, { name: 1.10 }, 254]\n');
    expect(readEntrants(file)).toEqual(['007', '1.10', '254']);
  });
});

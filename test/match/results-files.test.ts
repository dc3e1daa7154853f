import { describe, expect, it } from 'vitest';
import { EventResults } from '../../src/match/competition/event-results.js';
import { mergeResults } from '../../src/match/competition/tournament-results.js';
import { refusal, scratchFolder } from '../config/files.js';

const { folder, save } = scratchFolder();
const bots = ['a', 'b'].map((name) => ({ name, source: 'cat' }));
const HEAD = JSON.stringify({ version: 1, plan: { game: 'maze', seed: 1, games: 1, bots, settings: {} } });
const GAME =
  '{"number":1,"seed":1,"lineUp":[0,1],"winner":"cat","ending":"catch","turns":9,"winningSeats":[0],"failedSeats":[]}';
const EVENT = { entrants: ['a', 'b'], seed: 1, settings: {} };
const event = (path: string) => new EventResults(path, { check() {} }, EVENT, new Map());
const merge = (text: string) => mergeResults([save('1.jsonl', text)]);

describe('a results file', () => {
  it('of the other kind of competition is named as that', () => {
    event(`${folder}/event.json`);
    expect(refusal(() => mergeResults([`${folder}/event.json`]))).toMatch(
      /event.json:1:1: These are the results of an ITURO event, not of a tournament.* --csv or --report/,
    );
    expect(refusal(() => event(save('1.jsonl', `${HEAD}\n${GAME}\n`)))).toMatch(
      /results of a tournament, not of an ITURO event.*"twinrig merge"/,
    );
  });

  it('keeps a whole last game that has no line end, and drops a part of one', () => {
    expect(merge(`${HEAD}\n${GAME}`).games).toHaveLength(1);
    expect(refusal(() => merge(`${HEAD}\n${GAME.slice(0, -1)}`))).toContain('lack 1 of the 1 games');
  });

  it.each([
    ['"winner"', '"winer"', 'this has the unknown key "winer", perhaps for "winner"'],
    ['"turns":9,', '', '"turns" is missing'],
    ['"turns":9', '"turns":"9"', '"turns" has a value that twinrig does not write'],
    ['}', '', 'this is not valid JSON'],
  ])('says where %s became %j', (from, to, cause) => {
    expect(refusal(() => merge(`\n${HEAD}\n\n${GAME.replace(from, to)}\n`))).toContain(
      `:4:1: These results were edited or damaged: ${cause}.`,
    );
  });
});

import { type Content, html, type Markup } from '../files/html/markup.js';
import { htmlTable, page } from '../files/html/page.js';
import type { Match, Slot } from '../match/competition/bracket.js';
import type { Leaderboard } from '../match/competition/leaderboard.js';
import type { Result } from '../match/competition/scoring.js';
import type { Standing } from '../match/competition/standings.js';
import type { Plan, Played, Results } from '../match/competition/tournament-results.js';
import type { Rate } from './standings.js';
import { commandFor, ratesOf, standingsRows, transferOf, verdictsOf } from './standings.js';
import { STANDINGS_STYLE } from './standings-page-style.js';

const MAX_GAMES_LISTED = 500;
const RELOAD_SECONDS = 5;
const LAST_STAGES = ['Final', 'Semi-finals', 'Quarter-finals'];
/** The columns that a phone has room for. */
const MAIN_COLUMNS = ['name', 'points', 'won', 'on twins', 'in simulation'];

/** Until there is a winner it reloads itself, so that it can be left on a screen. */
export function eventPage(table: Leaderboard): string {
  const { names, bracket = [] } = table;
  const winner = bracket.at(-1)?.[0].winner;
  const matchesWon = (name: string): number =>
    bracket.flat().filter((match) => match.winner === names.indexOf(name)).length;
  const places = placesOf(table, ({ bot, points }) => [matchesWon(bot), points]);
  const body = [
    winner === undefined
      ? html`<meta http-equiv="refresh" content="${RELOAD_SECONDS}">`
      : html`<p class="winner">${winner === null ? 'Nobody' : names[winner]} wins</p>`,
    html`<div class="beside"><section><h2>Bracket</h2>${bracketDiagram(table)}</section>
<section><h2>Standings</h2><p>By how far each got. A point is a round won.</p>${standingsTable(table, places)}</section></div>`,
  ];
  return page('Cat and rat', body, STANDINGS_STYLE);
}

export function tournamentPage(table: Leaderboard, { plan, games }: Results): string {
  const places = placesOf(table, ({ points, matches = 0, winRate }) => [points, matches, winRate]);
  const leaders = table.standings.filter((_, at) => places[at] === 1).map(({ bot }) => bot);
  const who = leaders.length > 3 ? `${leaders.length} bots` : new Intl.ListFormat('en-GB').format(leaders);
  const verb = leaders.length > 1 ? 'share first place' : games.length < plan.games ? 'leads' : 'wins';
  const verdicts = verdictsOf(table).map(
    ([verdict, ...causes]) =>
      html`<li><b>${verdict}</b>${causes.length > 0 && html`<ul>${causes.map((cause) => html`<li>${cause}</li>`)}</ul>`}</li>`,
  );
  const standings = html`<section><h2>Standings</h2>${standingsTable(table, places)}</section>`;
  const knockout =
    table.bracket &&
    html`<section><h2>As a knockout of the same games</h2>${bracketDiagram(table)}</section>`;
  const listed = games.slice(0, MAX_GAMES_LISTED);
  const body = [
    html`<p class="winner">${who} ${verb}${plan.rig && ' on twins'}</p>
<p>${games.length} of ${plan.games} games, from seed ${plan.seed}${plan.rig && `, each in simulation and on twins of the rig ${plan.rig.path}`}. Where two intervals overlap much, more games are needed to tell the bots apart.</p>`,
    plan.rig
      ? html`<h2>Does it carry over to robots?</h2><ul class="verdicts">${verdicts}</ul><div class="on-twins">${standings}</div>${knockout}`
      : html`<div class="beside">${standings}${knockout}</div>`,
    html`<h2>Games</h2><div class="games">${htmlTable([
      ['game', 'result', 'ending', 'turns', 'to play it again'],
      ...listed.map((game) => gameRow(table.names, plan, game)),
    ])}</div>`,
    games.length > listed.length && html`<p>The rest are in the JSON.</p>`,
  ];
  return page(`Tournament: ${plan.game}`, body, STANDINGS_STYLE);
}

function gameRow(names: readonly string[], plan: Plan, game: Played): Content[] {
  const { number, lineUp, failedSeats, failure, fault, ending, turns, simulated, cost } = game;
  const seated = lineUp.map((bot) => names[bot]);
  const result = resultIn(seated, game);
  const before = simulated && resultIn(seated, simulated);
  return [
    number,
    [
      result,
      before !== undefined &&
        before !== result &&
        html`<br><i>In simulation: ${before}${cost && ` (cause: ${cost})`}</i>`,
    ],
    failure === undefined ? (fault ?? ending) : `${seated[failedSeats[0]]} ${failure}`,
    turns,
    html`<code>${commandFor(plan, game)}</code>`,
  ];
}

/** Who beat whom. Soccer's score is the first team's lead, and that team has the first half of the seats. */
function resultIn(seated: readonly string[], { winner, winningSeats: [won], score }: Result): string {
  if (score === undefined)
    return seated.length === 2 && won !== undefined
      ? `${seated[won]} beat ${seated[1 - won]}`
      : (winner ?? 'nobody');
  const teams = [seated.slice(0, seated.length / 2), seated.slice(seated.length / 2)].map(
    (team, at) => `Team ${at + 1} (${team.join(', ')})`,
  );
  if (score === 0) return `${teams[0]} drew with ${teams[1]}`;
  const [first, second] = score > 0 ? teams : teams.toReversed();
  return `${first} beat ${second} by ${Math.abs(score)} goal${Math.abs(score) === 1 ? '' : 's'}`;
}

/** Each entrant's place. Those who tie on everything that they are ranked by share one. */
function placesOf({ standings }: Leaderboard, rankedBy: (standing: Standing) => number[]): number[] {
  const keys = standings.map((standing) => rankedBy(standing).join());
  return keys.map((key) => keys.indexOf(key) + 1);
}

function standingsTable(table: Leaderboard, places: readonly number[]): Markup {
  const [header, ...rows] = standingsRows(table);
  const kind = (column: number): string => (MAIN_COLUMNS.includes(header[column]) ? '' : 'detail');
  const body = table.standings.map((standing, at) => {
    const cells = rows[at]
      .with(0, standing.bot)
      .map((cell, column) => html`<td class="${kind(column)}">${cell}</td>`);
    return html`<tr><td>${places[at]}</td>${cells}<td class="detail">${intervalBars(ratesOf(standing))}</td></tr>\n`;
  });
  const key =
    transferOf(table.standings[0]) &&
    html`<span style="color:var(--c0)">● twins</span> <span style="color:var(--c1)">● simulation</span>`;
  return html`<table class="standings"><tr><th scope="col">place</th>${header.map((cell, column) => html`<th scope="col" class="${kind(column)}">${cell}</th>`)}<th class="detail">${key}</th></tr>
${body}</table>`;
}

function intervalBars(rates: readonly Rate[]): Markup {
  const bars = rates.map(({ winRate, interval: [low, high] }, at) => {
    const [y, paint] = [4 + 6 * at, `var(--c${at})`];
    return html`<path d="M0 ${y}H100" stroke="var(--faint)"/><path d="M${100 * low} ${y}H${100 * high}" stroke="${paint}" stroke-width="2"/><circle cx="${100 * winRate}" cy="${y}" r="2.5" fill="${paint}"/>`;
  });
  return html`<svg class="bar" viewBox="-3 0 106 ${2 + 6 * rates.length}" aria-hidden="true">${bars}</svg>`;
}

/** A first-round bye is drawn as a gap, so that the matches which were played fit a screen. */
function bracketDiagram({ names, bracket = [] }: Leaderboard): Markup {
  const side = (slot: Slot, { winner }: Match): Content => {
    if (typeof slot !== 'number') return html`<div><i>${slot === null ? 'nobody' : 'to come'}</i></div>`;
    return slot === winner ? html`<div><b>${names[slot]}</b></div>` : html`<div>${names[slot]}</div>`;
  };
  const box = (match: Match, isOpening: boolean): Markup =>
    isOpening && match.sides.includes(null)
      ? html`<div class="bye"></div>`
      : html`<div class="match">${match.sides.map((slot) => side(slot, match))}<small>Match ${match.id}${match.reason && `: ${match.reason}`}</small></div>`;
  const stages = bracket.map(
    (stage, at) =>
      html`<section><h3>${LAST_STAGES[bracket.length - 1 - at] ?? (at === 0 ? 'First round' : `Last ${2 * stage.length}`)}</h3><div>${stage.map((match) => box(match, at === 0))}</div></section>`,
  );
  return html`<div class="bracket">${stages}</div>`;
}

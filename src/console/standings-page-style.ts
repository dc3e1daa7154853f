/** For the pages of standings, which are shown on projectors: text grows with the screen, and nothing is cut off. */
export const STANDINGS_STYLE = `
body { font-size: max(14px, min(1.1vw, 1.75vh)); line-height: 1.35; max-width: none; margin: 1em 0; padding: 0 1.2em }
h1 { font-size: 1.2em; margin: 0 } h2 { font-size: 1.2em; margin: .8em 0 .3em } h3 { font-size: 1em; margin: 0 0 .3em }
p, ul { margin: .3em 0 } table { width: 100%; margin: .3em 0 }
th, td { padding: .25em .45em; white-space: nowrap } td:first-child { overflow-wrap: normal; min-width: 0 }
.winner { font-size: 2.2em; font-weight: 700; margin: 0 0 .1em }
.verdicts > li { margin-bottom: .4em }
.beside { display: flex; gap: 0 2em } .beside > * { flex: 5 1 0; min-width: 0 } .beside > :has(table) { flex-grow: 3; min-width: min-content }
.standings th { white-space: normal; vertical-align: bottom }
.standings :is(th, td):nth-child(2), .games :is(th, td):nth-child(n+2) { text-align: left; white-space: normal }
.games code { font-size: .8em; overflow-wrap: anywhere }
.bar { width: 7em; vertical-align: middle } .on-twins .bar { width: 14em }
.bracket { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); gap: .6em }
.bracket section { display: flex; flex-direction: column }
.bracket section > div { display: flex; flex: 1; flex-direction: column; justify-content: space-around; gap: .3em }
.match { border: 1px solid var(--c4); border-radius: .4em; padding: .15em .45em; line-height: 1.25 }
.match small { display: block; font-size: .72em; opacity: .75 } .match b::after { content: "\\a0✓" }
@media (min-width: 1101px) { .beside:has(.bracket) table { font-size: .85em } .beside:has(.bracket) .bar { display: none } }
@media (max-width: 1100px) { .beside { display: block } }
@media (max-width: 700px) {
  body { padding: 0 .8em } .winner { font-size: 1.7em }
  .bracket { display: flex; flex-direction: column-reverse } .bye { display: none }
  .standings .detail, .games th { display: none }
  .games, .games :is(tbody, tr) { display: block } .games tr { padding: .3em 0; border-bottom: 1px solid var(--faint) }
  .games td { display: inline; border: 0 } .games td:nth-child(4) { display: none }
}
`;

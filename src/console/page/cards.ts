import type UPlot from 'uplot';
import { milliseconds, percent } from '../../core/format.js';
import { byId, element, setText } from '../../core/page/dom.js';
import type { RecordedRobot, Run } from '../../record/format.js';
import type { RobotState } from '../messages.js';
import type { RecentFrames } from './arena.js';
import { describeCondition } from './status.js';

declare const uPlot: typeof UPlot;

const PLOT_SECONDS = 8;
const TIME_JUMP = { seconds: 0.8, ratio: 3 };
const PLOT_HEIGHT = 86;
/** With more robots than this, their plots start folded away. */
const MAX_UNFOLDED = 2;

interface Line {
  readonly label: string;
  value(robot: RobotState): number | undefined;
}

const PLOTS: readonly {
  readonly title: string;
  readonly minRange: number;
  readonly lines: readonly Line[];
}[] = [
  ...(['left', 'right'] as const).map((side) => ({
    title: `${side === 'left' ? 'Left' : 'Right'} wheel, m/s`,
    minRange: 0.1,
    lines: [
      { label: 'commanded', value: ({ commanded }: RobotState) => commanded?.[side] },
      { label: 'measured', value: ({ measured }: RobotState) => measured?.[side] },
    ],
  })),
  {
    title: 'PWM, %',
    minRange: 50,
    lines: (['left', 'right'] as const).map((side) => ({
      label: side,
      value: ({ duty }: RobotState) => duty && 100 * duty[side],
    })),
  },
];

/**
 * A twin's clock jumps ahead when nothing paces it, as after a stop. A line across the jump would show a false
 * ramp.
 */
function followsTimeJump(times: readonly number[], at: number): boolean {
  const [gap, gapBefore] = [times[at] - times[at - 1], times[at - 1] - times[at - 2]];
  return gap > TIME_JUMP.seconds && gap > TIME_JUMP.ratio * gapBefore;
}

/** A card for each robot. */
export class Cards {
  private cards: Card[] = [];

  begin(run: Run): void {
    for (const card of this.cards) card.destroy();
    const robots = run.fromBag ? [] : (run.rig?.robots ?? []);
    this.cards = robots.map((robot) => new Card(robot, robots.length <= MAX_UNFOLDED));
    byId('cards').replaceChildren(...this.cards.map(({ root }) => root));
  }

  show(past: RecentFrames): void {
    const now = past.at(-1)?.time ?? 0;
    const recent = past.filter(({ time }) => now - time <= PLOT_SECONDS);
    for (const card of this.cards) card.show(recent);
  }
}

class Card {
  readonly root: HTMLElement;
  private readonly phase = element('span', { class: 'phase' });
  private readonly problem = element('p', { class: 'problem' });
  private readonly facts = element('p', { class: 'facts' });
  private readonly folder = element('details', {}, element('summary', {}, 'Plots'));
  private readonly plots: UPlot[];
  private readonly resizing = new ResizeObserver(() => this.show(this.recent));
  private recent: RecentFrames = [];

  constructor(
    private readonly robot: RecordedRobot,
    unfolded: boolean,
  ) {
    const { id, twin, body = id } = robot;
    const name = `${id}${twin ? ' (twin)' : ''}${body === id ? '' : ` as ${body}`}`;
    this.root = element(
      'section',
      { class: 'card', 'data-card': robot.id },
      element('h2', {}, name, this.phase),
      this.facts,
      this.problem,
      this.folder,
    );
    this.folder.open = unfolded;
    const colour = (variable: string) => (): string => getComputedStyle(this.root).getPropertyValue(variable);
    const axis = {
      stroke: colour('--faint-ink'),
      grid: { stroke: colour('--line'), width: 1 },
      ticks: { show: false },
      font: '11px system-ui',
    };
    this.plots = PLOTS.map(({ title, minRange, lines }) => {
      const key = lines.map(({ label }, at) =>
        element('span', { class: `key-${at}` }, `${at === 0 ? '╍' : '━'} ${label}`),
      );
      this.folder.append(element('h3', {}, title, ...key));
      const options: UPlot.Options = {
        width: 280,
        height: PLOT_HEIGHT,
        legend: { show: false },
        cursor: { show: false },
        padding: [6, 10, 0, 0],
        scales: {
          x: { time: false, range: [-PLOT_SECONDS, 0] },
          y: { range: (_, low, high) => [Math.min(low ?? 0, -minRange / 4), Math.max(high ?? 0, minRange)] },
        },
        axes: [
          { ...axis, size: 20, gap: 0, values: (_, ticks) => ticks.map((tick) => `${tick} s`) },
          { ...axis, size: 38, gap: 2, space: 18 },
        ],
        series: [
          {},
          ...lines.map((_, at) => ({
            stroke: colour(`--team-${at}`),
            width: 1.5,
            dash: at === 0 ? [4, 3] : undefined,
            points: { show: false },
          })),
        ],
      };
      return new uPlot(options, [[], [], []], this.folder);
    });
    this.resizing.observe(this.root);
  }

  show(recent: RecentFrames): void {
    this.recent = recent;
    const states = recent.map(({ robots }) => robots.find(({ id }) => id === this.robot.id));
    const { phase = 'starting', problem = '', delay, silence, battery, duty } = states.at(-1) ?? {};
    const pwm = duty && `PWM ${percent(duty.left)} / ${percent(duty.right)}`;
    const facts = [
      `${this.robot.link} link`,
      delay !== undefined && milliseconds(delay, 0),
      battery && `${battery.toFixed(1)} V`,
      pwm,
      silence !== undefined && `no report for ${silence.toFixed(1)} s`,
    ];
    this.root.hidden = states.at(-1) === undefined;
    this.phase.dataset.phase = phase;
    setText(this.phase, describeCondition(phase));
    setText(this.problem, problem);
    setText(this.facts, facts.filter(Boolean).join(' · '));

    const width = this.folder.clientWidth;
    if (!this.folder.open || width === 0) return;
    const times = recent.map(({ time }) => time - recent[recent.length - 1].time);
    const drawn = states.map((state, at) => (followsTimeJump(times, at) ? undefined : state));
    for (const [at, plot] of this.plots.entries()) {
      if (plot.width !== width) plot.setSize({ width, height: PLOT_HEIGHT });
      plot.setData([
        times,
        ...PLOTS[at].lines.map(({ value }) => drawn.map((state) => (state && value(state)) ?? null)),
      ]);
    }
  }

  destroy(): void {
    this.resizing.disconnect();
    for (const plot of this.plots) plot.destroy();
  }
}

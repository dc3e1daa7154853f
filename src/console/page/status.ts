// The run's health: a few words in the header, and the reason for any stop above the arena.

import { byId, element, setText } from '../../core/page/dom.js';
import type { Controls, Frame, LogLine, RobotState } from '../messages.js';

const HEALTHY = ['starting', 'armed', 'disarmed'];
const CONDITIONS: Readonly<Record<string, string>> = {
  starting: '○ starting',
  armed: '● armed',
  disarmed: '○ disarmed',
  offline: '✕ offline',
  stale: '⚠ sensor silent',
  lost: '⚠ lost',
  faulted: '⚠ faulted',
  emergency: '■ emergency stop',
};

export function describeCondition(phase: string): string {
  return CONDITIONS[phase] ?? phase;
}

/** The message of the fault that ended a run. A spectator's log has none. */
export function faultIn(log: readonly LogLine[]): LogLine | undefined {
  return log.findLast(({ level, source }) => level === 'error' && source === 'twinrig');
}

/** A driver's problems name their robot already. */
function problemOf({ id, problem }: RobotState): string | undefined {
  return problem && (problem.startsWith(`Robot "${id}"`) ? problem : `Robot "${id}": ${problem}`);
}

export class Status {
  private unhealthy: readonly RobotState[] = [];
  private controls: Controls | undefined;
  private fault: string | undefined;
  private task = '';
  private hasEnded = false;

  /** `log` goes up to the frame. */
  show({ robots, task }: Frame, log: readonly LogLine[], controls?: Controls): void {
    this.unhealthy = robots.filter(({ phase }) => !HEALTHY.includes(phase));
    this.controls = controls;
    this.fault = faultIn(log)?.message;
    this.hasEnded = log.some(({ source }) => source === 'result');
    this.showTask(this.hasEnded ? undefined : task);
    this.render(controls?.paused ? '❚❚ Paused' : '');
  }

  /** The server has said that it is closing, and to the page in control why. */
  over(fault: string | undefined): void {
    this.fault ??= fault;
    this.hasEnded = true;
  }

  disconnected(): void {
    document.body.dataset.link = this.hasEnded ? 'over' : 'lost';
    if (this.hasEnded) this.render('The run is over.');
    else {
      this.unhealthy = [];
      this.fault =
        'The connection to twinrig is lost. This is the last that was seen, and STOP does nothing here.';
      this.render('⚠ Out of reach');
    }
  }

  private render(state: string): void {
    const { unhealthy, controls, fault } = this;
    const isLatched = controls?.stopped || unhealthy.some(({ phase }) => phase === 'emergency');
    const trouble = isLatched
      ? ['■ Emergency stop']
      : unhealthy.slice(0, 2).map(({ id, phase }) => describeCondition(phase).replace(' ', ` ${id} `));
    const more = !isLatched && unhealthy.length > 2 && `${unhealthy.length - 2} more`;
    const reason = fault ?? unhealthy.map(problemOf).find(Boolean) ?? '';
    setText(byId('status'), [...trouble, more, state].filter(Boolean).join(' · '));
    byId('status').classList.toggle('alarm', trouble.length > 0 || fault !== undefined);
    setText(byId('trouble'), reason);
  }

  private showTask(task: Frame['task']): void {
    if ((task?.text ?? '') === this.task) return;
    this.task = task?.text ?? '';
    const bar = (value: number): Element => element('progress', { value, 'aria-label': 'Progress' });
    byId('task').replaceChildren(...(task ? [task.text, bar(task.progress)] : []));
  }
}

import { percent } from '../core/format.js';
import { checkKeys, suggest } from '../core/suggest.js';
import type { Seconds } from '../core/units.js';
import { explainTransfer } from '../match/competition/transfer-verdict.js';
import { diffRuns } from '../record/diff/diff.js';
import { inUnits } from '../record/diff/paths.js';
import { explainDiff } from '../record/diff/summary.js';
import { openRecording } from '../record/open-recording.js';
import { type MockRun, recordingOf } from './probe.js';
import type { MockSeries } from './series.js';

interface Verdict {
  readonly pass: boolean;
  message(): string;
}

export interface PathLimits {
  /** For each body, in game units. The default is 1. */
  readonly rms?: number;
  /** At any turn. By default there is no limit. */
  readonly max?: number;
}

/** For `expect.extend`. */
export const matchers = {
  toFollowPath(run: MockRun, recording: string, limits: PathLimits = {}): Verdict {
    checkKeys('toFollowPath', limits, ['rms', 'max']);
    const { rms = 1, max = Infinity } = limits;
    const diff = diffRuns(openRecording(recording), recordingOf(run));
    const breaches = diff.bodies.flatMap((body) => [
      ...(body.rms > rms
        ? [`${body.id} was ${inUnits(body.rms)} RMS from its path, and ${rms} is allowed.`]
        : []),
      ...(body.max > max
        ? [
            `${body.id} was ${inUnits(body.max)} from its path on turn ${body.maxAtTurn}, and ${max} is allowed.`,
          ]
        : []),
    ]);
    if (run.fault) breaches.unshift(`A fault ended the run. ${run.fault}`);
    const headline = `The run ${breaches.length > 0 ? 'did not follow' : 'followed'} ${recording}.`;
    return verdict(breaches, [headline, ...breaches, ...explainDiff(diff)]);
  },

  toWinAtLeast(series: MockSeries, seat: string, rate: number): Verdict {
    if (!Array.isArray(series?.standings))
      throw new TypeError('This matcher takes what a mock rig\'s series resolves to. Is an "await" missing?');
    if (!(rate >= 0 && rate <= 1))
      throw new RangeError(`A win rate cannot be ${rate}. Give a share, such as 0.8.`);
    const standing = series.standings.find(({ bot }) => bot === seat);
    const seats = series.standings.map(({ bot }) => bot);
    if (!standing) throw new RangeError(`There is no seat "${seat}". ${suggest(String(seat), seats)}`);
    const { points, games, winRate, interval } = standing;
    const headline = `${seat} won ${points} of ${games} games on twins (95% interval ${interval.map((share: number) => percent(share)).join(' to ')}), and ${percent(rate)} is asked.`;
    return verdict(winRate < rate ? [standing] : [], [headline, ...explainTransfer(standing)]);
  },

  toTouchNothing(run: MockRun): Verdict {
    // Throws a helpful error if `run` is not a mock rig's result.
    recordingOf(run);
    const touches = run.contacts.map(
      ({ robot, time, x, y }) =>
        `${robot} touched something at (${x.toFixed(1)}, ${y.toFixed(1)}), ${time.toFixed(2)} s into the run.`,
    );
    const headline = `There ${touches.length === 1 ? 'was 1 contact' : `were ${touches.length} contacts`}.`;
    return verdict(touches, [headline, ...touches.slice(0, 10)]);
  },

  /** No motor is ever driven for longer than `limit` after the host's last drive command, and all end at rest. */
  toStopWithin(run: MockRun, limit: Seconds = 0.25): Verdict {
    const commands = [...recordingOf(run).entries('command')].filter(({ wheels }) => wheels);
    const findings = Object.entries(run.pwm).map(([robot, samples]) => {
      const sent = commands.filter(({ of }) => of === robot).map(({ time }) => time);
      const worst = { overrun: 0, time: 0 };
      let next = 0;
      for (const { time, left, right } of samples) {
        while (sent[next] <= time) next++;
        const overrun = time - (sent[next - 1] ?? 0);
        if ((left !== 0 || right !== 0) && overrun > worst.overrun) Object.assign(worst, { overrun, time });
      }
      const { left = 0, right = 0 } = samples.at(-1) ?? {};
      const running = left !== 0 || right !== 0;
      const text =
        `${robot} was driven ${Math.round(worst.overrun * 1000)} ms after its last command, ${worst.time.toFixed(2)} s into the run, ` +
        `and ${Math.round(limit * 1000)} ms is allowed.${running ? ' It was still driven at the end.' : ''}`;
      return { late: running || worst.overrun > limit, text };
    });
    const late = findings.filter((finding) => finding.late);
    return verdict(
      late,
      (late.length > 0 ? late : findings).map(({ text }) => text),
    );
  },
};

function verdict(breaches: readonly unknown[], lines: readonly string[]): Verdict {
  return { pass: breaches.length === 0, message: () => lines.join('\n') };
}

import type { Command } from 'commander';
import type { WheelMotion, WheelObserver } from '../calibrate/wiring.js';
import { interruption } from './interrupts.js';
import { Questions } from './questions.js';
import { warn } from './report.js';
import { addRobotFlags, type RobotFlags } from './robot-flags.js';
import { withConsole } from './view-flags.js';

const EXAMPLE = `
Example:
  twinrig wiring --rig ./rig.yaml`;
const QUESTION =
  'Which wheel turned, and which way would it drive the robot? [lf, lb, rf, rb: left or right, forward or back; none; again]';

export function addWiring(program: Command): void {
  const command = program
    .command('wiring')
    .description('with the wheels up, find crossed motors and encoders, and mend the rig file');
  addRobotFlags(command, 'by default each in turn')
    .addHelpText('after', EXAMPLE)
    .action(async (flags: RobotFlags) => {
      const { checkWiring, describeReports } = await import('../commands/wiring.js');
      const signal = interruption();
      const questions = new Questions(signal);
      const person = async (id: string): Promise<WheelObserver> => {
        await questions.request(`Stand robot "${id}" on a box, with its wheels in the air.`);
        return (pulse) => watch(questions, pulse);
      };
      const robots = await withConsole({ ...flags, awaitPage: true }, (viewing, live) =>
        checkWiring({
          ...flags,
          ...viewing,
          twinSpeed: live && (() => live.cockpit.speed),
          signal,
          person,
          warn,
        }),
      ).finally(() => questions.close());
      console.log(flags.json ? JSON.stringify({ robots }) : describeReports(robots));
    });
}

async function watch(questions: Questions, pulse: () => Promise<void>): Promise<WheelMotion | undefined> {
  for (;;) {
    console.error('Watch the wheels: one will turn three times.');
    await pulse();
    const answer = await questions.ask(QUESTION, readAnswer);
    if (answer !== 'again') return answer === 'none' ? undefined : answer;
  }
}

function readAnswer(text: string): WheelMotion | 'none' | 'again' | undefined {
  if (text === 'none' || text === 'again') return text;
  const [, side, way] = /^(l|r)(?:eft|ight)?[\s,]*(f|b)(?:orwards?|ack(?:wards?)?)?$/.exec(text) ?? [];
  return side === undefined ? undefined : { wheel: side === 'l' ? 'left' : 'right', backward: way === 'b' };
}

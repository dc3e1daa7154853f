import type { Command } from 'commander';
import type { WheelMotion, WheelObserver } from '../calibrate/wiring.js';
import { checkWiring, describeReports } from '../commands/wiring.js';
import { abortOnInterrupt } from './shared/interrupts.js';
import { warn } from './shared/output.js';
import { Questions } from './shared/questions.js';
import { addRobotFlags, type RobotFlags } from './shared/robot-flags.js';
import { withConsole } from './shared/with-console.js';

const HELP = `
Stand the robot on a box with its wheels in the air. Each motor is pulsed in turn,
and you say which wheel moved.

Example:
  twinrig wiring --rig ./rig.yaml`;
const QUESTION =
  'Which wheel turned, and which way would it drive the robot? [lf, lb, rf, rb: left or right, forward or back; none; again]';

export function define(command: Command): void {
  addRobotFlags(command, 'by default each in turn')
    .addHelpText('after', HELP)
    .action(async (flags: RobotFlags) => {
      const signal = abortOnInterrupt();
      const questions = new Questions(signal);
      const person = async (id: string): Promise<WheelObserver> => {
        await questions.request(`Stand robot "${id}" on a box, with its wheels in the air.`);
        return (pulse) => askWhichWheel(questions, pulse);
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

async function askWhichWheel(
  questions: Questions,
  pulse: () => Promise<void>,
): Promise<WheelMotion | undefined> {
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

import type { Command } from 'commander';
import type { WheelObserver } from '../calibrate/wiring.js';
import type { WheelAnswer } from '../commands/wiring.js';
import { askingObserver, checkWiring, describeReports } from '../commands/wiring.js';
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
const ANSWERS = '[lf, lb, rf, rb: left or right, forward or back; none; again]';

export function define(command: Command): void {
  addRobotFlags(command, 'by default each in turn')
    .addHelpText('after', HELP)
    .action(async (flags: RobotFlags) => {
      const signal = abortOnInterrupt();
      const questions = new Questions(signal);
      const person = async (id: string): Promise<WheelObserver> => {
        await questions.request(`Stand robot "${id}" on a box, with its wheels in the air.`);
        return askingObserver(console.error, (question) =>
          questions.ask(`${question} ${ANSWERS}`, readAnswer),
        );
      };
      const robots = await withConsole({ ...flags, awaitPage: true }, (viewing, live) =>
        checkWiring({
          ...flags,
          ...viewing,
          twinSpeed: live && (() => live.runControl.speed),
          signal,
          person,
          warn,
        }),
      ).finally(() => questions.close());
      console.log(flags.json ? JSON.stringify({ robots }) : describeReports(robots));
    });
}

function readAnswer(text: string): WheelAnswer | undefined {
  if (text === 'none' || text === 'again') return text;
  const [, side, way] = /^(l|r)(?:eft|ight)?[\s,]*(f|b)(?:orwards?|ack(?:wards?)?)?$/.exec(text) ?? [];
  return side === undefined ? undefined : { wheel: side === 'l' ? 'left' : 'right', backward: way === 'b' };
}

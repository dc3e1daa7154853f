import type { WheelMotion, WheelObserver } from '../../../calibrate/wiring.js';
import { inability } from '../../../config/firmwares.js';
import { checkWiring, describeReport } from '../../wiring.js';
import type { Choice, Dialogue } from '../dialogue.js';
import type { Step } from '../step.js';

const SIGHTS: readonly Choice<WheelMotion | 'none' | 'again'>[] = [
  { value: { wheel: 'left', backward: false }, label: 'The left, forward' },
  { value: { wheel: 'left', backward: true }, label: 'The left, backward' },
  { value: { wheel: 'right', backward: false }, label: 'The right, forward' },
  { value: { wheel: 'right', backward: true }, label: 'The right, backward' },
  { value: 'none', label: 'Neither' },
  { value: 'again', label: 'Show me again' },
];

export const wiring: Step = {
  title: 'The wiring',
  perRobot: true,
  later: 'Run "twinrig wiring" with the wheels up. Not every crossed wire shows on the floor.',
  applies: ({ model }) => !inability(model.board, 'duty'),

  async run({ path, dialogue, session }, { id }) {
    await dialogue.request(
      `Stand robot "${id}" on a box, with its wheels in the air. One will turn, and then the other.`,
    );
    const [report] = await checkWiring({
      ...session,
      rig: path,
      robot: id,
      person: async () => watcher(dialogue),
    });
    return `With the wheels up, ${describeReport(report)}`;
  },
};

function watcher(dialogue: Dialogue): WheelObserver {
  return async (pulse) => {
    for (;;) {
      dialogue.say('Watch the wheels: one will turn three times.');
      await pulse();
      const seen = await dialogue.choose(
        'Which wheel turned, and which way would it drive the robot?',
        SIGHTS,
      );
      if (seen !== 'again') return seen === 'none' ? undefined : seen;
    }
  };
}

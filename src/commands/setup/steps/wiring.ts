import { inability } from '../../../config/firmwares.js';
import type { WheelAnswer } from '../../wiring.js';
import { askingObserver, checkWiring, describeReport } from '../../wiring.js';
import type { Choice } from '../dialogue.js';
import type { Step } from '../step.js';

const ANSWERS: readonly Choice<WheelAnswer>[] = [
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
      person: async () =>
        askingObserver(
          (text) => dialogue.say(text),
          (question) => dialogue.choose(question, ANSWERS),
        ),
    });
    return `With the wheels up, ${describeReport(report)}`;
  },
};

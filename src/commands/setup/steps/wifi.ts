import { ESP32_LIDAR_PINS } from '../../../config/board-pins.js';
import type { MqttSpec } from '../../../config/link-schema.js';
import type { RigRobot } from '../../../config/rig.js';
import { baseTopicOf, linksOf } from '../../../config/rig-links.js';
import { type Clock, WallClock } from '../../../core/clock.js';
import { HardwareError, InputError } from '../../../core/errors.js';
import { LIDARS } from '../../../core/lidar-models.js';
import type { Link } from '../../../core/link.js';
import type { Seconds } from '../../../core/units.js';
import { awaitStatus, type Esp32Settings, settingsLine } from '../../../drivers/esp32-settings.js';
import { askIdentity } from '../../../drivers/twinrig/identity.js';
import { printable } from '../../../files/user-file.js';
import { loginFromEnvironment } from '../../../links/mqtt/login.js';
import { hostAndPort, reachFromRobot } from '../../../links/mqtt/reach.js';
import { listPorts } from '../../../links/port-list.js';
import { openSerialLink } from '../../../links/serial.js';
import type { Dialogue } from '../dialogue.js';
import type { Step } from '../step.js';

const SKETCH = 'the sketch in firmware-protocol/boards/esp32';
const ONLINE_TIMEOUT: Seconds = 1.5;
/** The board may be silent this long during a TLS handshake. */
const STATUS_TIMEOUT: Seconds = 12;
const CONNECT_TIMEOUT: Seconds = 30;

export const wifi: Step = {
  title: 'The Wi-Fi',
  perRobot: true,
  later: 'Plug the board into USB, and run "twinrig setup" without --yes.',
  applies: ({ link, twin, model }) => link.type === 'mqtt' && model.board?.type === 'esp32' && !twin,

  async run({ dialogue }, robot) {
    const clock = new WallClock();
    const [linkEntry] = linksOf({ robots: [robot] });
    const spec = robot.link as MqttSpec;
    // This also starts the embedded broker, for the board to connect to.
    const mqtt = new (await import('../../../session/links/mqtt.js')).MqttOpener(clock);
    const links: Link[] = [];
    try {
      links.push((await mqtt.open(linkEntry, spec)).host);
      const isOnline = (await askIdentity(links[0], clock, ONLINE_TIMEOUT)) === robot.id;
      if (isOnline && !(await dialogue.confirm('It is on the broker already. Give it new settings?', false)))
        return 'It is on the broker.';
      const broker = await chooseBroker(dialogue, spec);
      await dialogue.request(`Upload ${SKETCH} to the board, as docs/boards.md says, and leave it on USB.`);
      const usb = await openSerialLink({ port: await choosePort(dialogue), baud: 115_200 }, clock);
      links.push(usb);
      if (!(await awaitStatus(usb, clock, STATUS_TIMEOUT, () => true)))
        throw new HardwareError(
          `The board on ${usb.name} does not answer as ${SKETCH}. Upload it, and close any serial monitor.`,
        );
      const settings = { ...settingsOf(robot, broker), wifi: await askForWifi(dialogue) };
      dialogue.say('The board restarts, and connects.');
      await configure(usb, clock, settings);
      return `It is connected to ${broker}, and keeps its settings. Unplug it when you like.`;
    } finally {
      await Promise.all(links.map((link) => link.close()));
      await mqtt.close();
    }
  },
};

async function chooseBroker(dialogue: Dialogue, spec: MqttSpec): Promise<string> {
  const { brokers, problem } = await reachFromRobot(spec);
  if (problem) throw new HardwareError(problem);
  const choices = brokers.map((value) => ({ value, label: value }));
  const [likeliest] = brokers;
  const broker =
    brokers.length > 1
      ? await dialogue.choose(
          "Which of this computer's addresses is on the robots' network?",
          choices,
          likeliest,
        )
      : likeliest;
  dialogue.say(`The robot must use the broker as ${broker}.`);
  return broker;
}

async function choosePort(dialogue: Dialogue): Promise<string> {
  const question = 'Which port is the board on?';
  const choices = (await listPorts('auto')).map(({ path }) => ({ value: path, label: printable(path) }));
  if (choices.length > 0) return dialogue.choose(question, choices, choices[0].value);
  return dialogue.ask(question, (port) => port || undefined, {
    expected: 'Give one such as /dev/ttyUSB0 or COM3.',
  });
}

async function askForWifi(dialogue: Dialogue): Promise<Esp32Settings['wifi']> {
  const ofLength = (fits: (bytes: number) => boolean) => (text: string) =>
    fits(Buffer.byteLength(text)) && !text.includes('\0') ? text : undefined;
  const name = await dialogue.ask(
    "What is the 2.4 GHz network's name?",
    ofLength((bytes) => bytes > 0 && bytes <= 32),
    {
      expected: 'A name has 1 to 32 bytes.',
    },
  );
  const password = await dialogue.ask(
    'What is its password? Only the board keeps it.',
    ofLength((bytes) => bytes === 0 || (bytes >= 8 && bytes <= 64)),
    { secret: true, expected: 'A password has 8 to 64 characters. Give none for an open network.' },
  );
  return { name, password };
}

function settingsOf({ id, link, lidar, model }: RigRobot, broker: string): Omit<Esp32Settings, 'wifi'> {
  const { ca, ...login } = loginFromEnvironment();
  const usesTls = broker.toLowerCase().startsWith('mqtts:');
  if (usesTls && !ca)
    throw new InputError(
      "The board trusts no authority by itself. Set TWINRIG_MQTT_CA to the certificate that signed the broker's.",
    );
  return {
    id,
    topic: baseTopicOf({ device: id, link }),
    broker: hostAndPort(broker),
    login,
    certificate: usesTls ? String(ca) : undefined,
    lidar:
      lidar?.link.type === 'mqtt'
        ? { baud: LIDARS[lidar.model].baud, ...(model.board?.lidar ?? ESP32_LIDAR_PINS) }
        : undefined,
  };
}

async function configure(usb: Link, clock: Clock, settings: Esp32Settings): Promise<void> {
  const saving = awaitStatus(usb, clock, STATUS_TIMEOUT, ({ state }) => state.endsWith('saved'));
  usb.send(settingsLine(settings));
  if ((await saving)?.state !== 'saved')
    throw new HardwareError(
      `The board on ${usb.name} did not take its settings. Try another cable or USB port.`,
    );
  // `wifi` and `broker` are the states that it passes through while connecting.
  const status = await awaitStatus(
    usb,
    clock,
    CONNECT_TIMEOUT,
    ({ state }) => !['wifi', 'broker'].includes(state),
  );
  if (status?.state === 'connected') return;
  throw new HardwareError(
    status
      ? `The board is not connected. It says: ${printable(status.text)}`
      : `The board on ${usb.name} did not come back after its restart. Its supply may be too weak for Wi-Fi: try another cable or USB port.`,
  );
}

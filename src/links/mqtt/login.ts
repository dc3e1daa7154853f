import { HardwareError, InputError, messageOf } from '../../core/errors.js';
import { readBytes } from '../../files/user-file.js';

/** MQTT 3.1.1's codes for "bad user name or password" and "not authorised". Brokers use either. */
const LOGIN_REFUSED = [4, 5];
const ANONYMOUS_HINT =
  '. Mosquitto 2 with a "listener" line lets nobody in until it has a "password_file" or "allow_anonymous true"';

export interface Login {
  readonly username?: string;
  readonly password?: string;
  /** The certificates of the authorities to trust, in place of the system's. */
  readonly ca?: Buffer;
}

/** Secrets come only from the environment, so that they reach no file, command line or recording. */
export function loginFromEnvironment(): Login {
  const { TWINRIG_MQTT_USER: username, TWINRIG_MQTT_PASSWORD: password, TWINRIG_MQTT_CA: ca } = process.env;
  if (password && !username) {
    throw new InputError(
      'TWINRIG_MQTT_PASSWORD is set, and MQTT sends no password without a user. Set TWINRIG_MQTT_USER too.',
    );
  }
  try {
    return {
      username: username || undefined,
      password: password || undefined,
      ca: ca ? readBytes(ca, { name: 'certificate', maxKilobytes: 1000 }) : undefined,
    };
  } catch (error) {
    throw new InputError(
      `TWINRIG_MQTT_CA: ${messageOf(error)} Give the path of the PEM certificate that signed the broker's.`,
    );
  }
}

export class BrokerError extends HardwareError {
  constructor(
    message: string,
    /** Whether trying again could help with nothing changed on this side. */
    readonly isTransient: boolean,
  ) {
    super(message);
  }
}

export function explainBrokerFailure(broker: string, login: Login, error: unknown): BrokerError {
  const code = (error as { code?: unknown } | undefined)?.code;
  const reason = messageOf(error).split('\n')[0];
  if (typeof code === 'number' && LOGIN_REFUSED.includes(code)) {
    const cause = login.username
      ? 'refused the user name or password. Check'
      : 'wants a user name and password. Set';
    const message = `The broker at ${broker} ${cause} TWINRIG_MQTT_USER and TWINRIG_MQTT_PASSWORD${login.username ? '' : ANONYMOUS_HINT}.`;
    return new BrokerError(message, false);
  }
  if (/CERT|SELF_SIGNED|UNABLE_TO_(VERIFY|GET)/.test(String(code))) {
    return new BrokerError(
      `The certificate of the broker at ${broker} is not trusted (${reason}). Use the host name that it was issued for, and set TWINRIG_MQTT_CA to the certificate that signed it.`,
      false,
    );
  }
  return new BrokerError(whyUnreachable(broker, String(code), reason), true);
}

function whyUnreachable(broker: string, code: string, reason: string): string {
  if (code === 'ECONNREFUSED')
    return `No broker is listening at ${broker}. Start it, and check the port. Mosquitto serves other machines only with a "listener" line in its configuration.`;
  if (/ENOTFOUND|EAI_AGAIN|UNREACH|ETIMEDOUT/.test(code))
    return `The broker at ${broker} cannot be reached (${code}). Check its name and the network.`;
  return `${broker} did not answer as an MQTT broker (${reason}). Check the port, and whether it needs mqtt:// or mqtts://.`;
}

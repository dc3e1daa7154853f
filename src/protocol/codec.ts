import { frameOf } from './framing.js';
import { LAYOUTS, type Message, VERSION } from './messages.js';

export type MessageOf<Kind extends Message['kind']> = Extract<Message, { kind: Kind }>;

/** A sound packet in a version of the protocol that we do not speak. */
export interface OtherVersion {
  readonly kind: 'otherVersion';
  readonly version: number;
}

const SCALARS = {
  u8: { size: 1, least: 0, most: 0xff },
  u16: { size: 2, least: 0, most: 0xffff },
  i16: { size: 2, least: -0x8000, most: 0x7fff },
  u32: { size: 4, least: 0, most: 0xffffffff },
  i32: { size: 4, least: -0x80000000, most: 0x7fffffff },
};

type Scalar = keyof typeof SCALARS;
type Fields = readonly (readonly [name: string, type: Scalar, longestList?: number])[];
type Values = Record<string, string | number | readonly number[]>;

const BY_TYPE = new Map<number, { kind: string; fields: Fields }>(
  Object.entries(LAYOUTS).map(([kind, { type, fields }]) => [type, { kind, fields }]),
);

/** The whole frame. A value that its field cannot hold throws, since wrapped it could reverse a wheel. */
export function encode(message: Message): Uint8Array {
  const layout: { type: number; fields: Fields } = LAYOUTS[message.kind];
  const packet = [VERSION, layout.type];
  const put = (name: string, type: Scalar, value: unknown): void => {
    const { size, least, most } = SCALARS[type];
    if (typeof value !== 'number' || !Number.isInteger(value) || value < least || value > most) {
      throw new RangeError(`${message.kind}.${name} cannot hold ${value}`);
    }
    for (let byte = 0; byte < size; byte++) packet.push((value >>> (8 * byte)) & 0xff);
  };
  for (const [name, type, longestList = 0] of layout.fields) {
    const value = (message as Values)[name];
    if (typeof value !== 'object') put(name, type, value);
    else if (value.length > longestList) {
      throw new RangeError(`${message.kind}.${name} cannot hold ${value.length} values`);
    } else {
      packet.push(value.length);
      for (const item of value) put(name, type, item);
    }
  }
  return frameOf(packet);
}

/** Undefined for an unknown type or a malformed message. Bytes after the known fields are ignored. */
export function decode(packet: Uint8Array): Message | OtherVersion | undefined {
  if (packet[0] !== VERSION) return { kind: 'otherVersion', version: packet[0] };
  const layout = BY_TYPE.get(packet[1]);
  if (layout === undefined) return undefined;
  let at = 2;
  const get = (type: Scalar): number => {
    const { size, least, most } = SCALARS[type];
    let value = 0;
    for (let byte = size - 1; byte >= 0; byte--) value = value * 256 + (packet[at + byte] ?? 0);
    at += size;
    return value > most ? value + 2 * least : value;
  };
  const message: Values = { kind: layout.kind };
  for (const [name, type, longestList] of layout.fields) {
    if (longestList === undefined) message[name] = get(type);
    else {
      const length = get('u8');
      if (length > longestList) return undefined;
      message[name] = Array.from({ length }, () => get(type));
    }
  }
  return at <= packet.length ? (message as Message) : undefined;
}

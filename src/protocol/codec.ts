import { frameOf } from './framing.js';
import { LAYOUTS, type Message, VERSION } from './messages.js';

export type MessageOf<Kind extends Message['kind']> = Extract<Message, { kind: Kind }>;

/** A valid packet in a protocol version that this code does not support. */
export interface OtherVersion {
  readonly kind: 'otherVersion';
  readonly version: number;
}

const SCALARS = {
  u8: { size: 1, min: 0, max: 0xff },
  u16: { size: 2, min: 0, max: 0xffff },
  i16: { size: 2, min: -0x8000, max: 0x7fff },
  u32: { size: 4, min: 0, max: 0xffffffff },
  i32: { size: 4, min: -0x80000000, max: 0x7fffffff },
};

type Scalar = keyof typeof SCALARS;
type Values = Record<string, string | number | readonly number[]>;
type Field = (typeof SCALARS)[Scalar] & {
  readonly name: string;
  readonly maxLength: number | undefined;
  /** The message may end before it. */
  readonly optional: boolean;
};
type Row = readonly [name: string, type: Scalar, maxLength?: number];

const MESSAGES = Object.entries(LAYOUTS).map(([kind, { type, required, fields }]) => ({
  kind,
  type: type as number,
  fields: fields.map(
    ([name, scalar, maxLength]: Row, index): Field => ({
      name,
      maxLength,
      optional: index >= required,
      ...SCALARS[scalar],
    }),
  ),
}));
const BY_TYPE = new Map(MESSAGES.map((layout) => [layout.type, layout]));
const BY_KIND = Object.fromEntries(MESSAGES.map((layout) => [layout.kind, layout]));

/** Returns the whole frame. It throws if a field cannot hold its value, since a wrapped speed could reverse a wheel. */
export function encode(message: Message): Uint8Array {
  const { kind, type, fields } = BY_KIND[message.kind];
  const packet = [VERSION, type];
  for (const field of fields) {
    const value = (message as Values)[field.name];
    if (value === undefined && field.optional) break;
    if (typeof value !== 'object') put(packet, kind, field, value);
    else if (value.length > (field.maxLength ?? 0)) {
      throw new RangeError(`${kind}.${field.name} cannot hold ${value.length} values`);
    } else {
      packet.push(value.length);
      for (const item of value) put(packet, kind, field, item);
    }
  }
  return frameOf(packet);
}

/** Undefined for an unknown type or a malformed message. Bytes after the known fields are ignored. */
export function decode(packet: Uint8Array): Message | OtherVersion | undefined {
  if (packet[0] !== VERSION) return { kind: 'otherVersion', version: packet[0] };
  const layout = BY_TYPE.get(packet[1]);
  if (layout === undefined) return undefined;
  const message: Values = { kind: layout.kind };
  let at = 2;
  for (const field of layout.fields) {
    const { name, size, maxLength, optional } = field;
    if (optional && at === packet.length) break;
    const count = maxLength === undefined ? 1 : (packet[at++] ?? Infinity);
    if (count > (maxLength ?? 1) || at + count * size > packet.length) return undefined;
    message[name] = maxLength === undefined ? get(packet, at, field) : getList(packet, at, field, count);
    at += count * size;
  }
  return message as Message;
}

function put(packet: number[], kind: string, { name, size, min, max }: Field, value: unknown): void {
  if (typeof value !== 'number' || !Number.isInteger(value) || value < min || value > max) {
    throw new RangeError(`${kind}.${name} cannot hold ${value}`);
  }
  for (let byte = 0; byte < size; byte++) packet.push((value >>> (8 * byte)) & 0xff);
}

function get(packet: Uint8Array, at: number, { size, min, max }: Field): number {
  let value = 0;
  for (let byte = size - 1; byte >= 0; byte--) value = value * 256 + packet[at + byte];
  return value > max ? value + 2 * min : value;
}

function getList(packet: Uint8Array, at: number, field: Field, length: number): number[] {
  return Array.from({ length }, (_, item) => get(packet, at + item * field.size, field));
}

#include "tr_frame.h"

#define CRC_BYTES 4
#define SHORTEST_PACKET 2

uint32_t tr_get(tr_cursor *in, uint8_t size) {
  if (size > in->left) {
    in->overrun = true;
    return 0;
  }
  uint32_t value = 0;
  for (uint8_t i = size; i > 0; i--) value = value << 8 | in->at[i - 1];
  in->at += size;
  in->left = (uint8_t)(in->left - size);
  return value;
}

void tr_put(tr_cursor *out, uint32_t value, uint8_t size) {
  if (size > out->left) {
    out->overrun = true;
    return;
  }
  out->left = (uint8_t)(out->left - size);
  for (; size > 0; size--, value >>= 8) *out->at++ = (uint8_t)value;
}

// Bit by bit, since a table would cost a small chip half of its RAM.
static uint32_t crc32(const uint8_t *bytes, uint8_t length) {
  uint32_t crc = UINT32_C(0xffffffff);
  while (length--) {
    crc ^= *bytes++;
    for (uint8_t bit = 0; bit < 8; bit++) crc = crc & 1 ? crc >> 1 ^ UINT32_C(0xedb88320) : crc >> 1;
  }
  return ~crc;
}

// Each code byte gives the distance to the next, and all but the first stand for a zero.
static bool unstuff(uint8_t *bytes, uint8_t length) {
  uint16_t at = 0;
  while (at < length) {
    const uint8_t code = bytes[at];
    bytes[at] = 0;
    at = (uint16_t)(at + code);
  }
  return at == length;
}

bool tr_deframe(tr_deframer *deframer, uint8_t byte, tr_cursor *packet) {
  const uint8_t length = deframer->length;
  if (byte != 0) {
    if (length < sizeof deframer->bytes) deframer->bytes[length] = byte;
    if (length <= sizeof deframer->bytes) deframer->length++;
    return false;
  }
  deframer->length = 0;
  if (length < 1 + SHORTEST_PACKET + CRC_BYTES || length > sizeof deframer->bytes) return false;
  if (!unstuff(deframer->bytes, length)) return false;
  *packet = (tr_cursor){deframer->bytes + 1, (uint8_t)(length - 1 - CRC_BYTES), false};
  tr_cursor checksum = {packet->at + packet->left, CRC_BYTES, false};
  return tr_get(&checksum, CRC_BYTES) == crc32(packet->at, packet->left);
}

void tr_frame_begin(tr_frame *frame, uint8_t version, uint8_t type) {
  frame->out = (tr_cursor){frame->bytes + 2, TR_FRAME_BYTES - 3, false};
  tr_put(&frame->out, version, 1);
  tr_put(&frame->out, type, 1);
}

uint8_t tr_frame_end(tr_frame *frame) {
  uint8_t *const packet = frame->bytes + 2;
  tr_put(&frame->out, crc32(packet, (uint8_t)(frame->out.at - packet)), CRC_BYTES);
  if (frame->out.overrun) return 0;
  uint8_t *const end = frame->out.at;
  uint8_t *code = packet - 1;
  frame->bytes[0] = *end = 0;
  for (uint8_t *at = packet; at <= end; at++) {
    if (*at != 0) continue;
    *code = (uint8_t)(at - code);
    code = at;
  }
  return (uint8_t)(end - frame->bytes + 1);
}

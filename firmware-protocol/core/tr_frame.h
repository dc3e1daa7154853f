// Framing: 0x00, COBS(packet, CRC-32), 0x00. A packet is a version, a type and the message's fields.
#ifndef TR_FRAME_H
#define TR_FRAME_H

#include <stdbool.h>
#include <stdint.h>

#define TR_FRAME_BYTES 63

// Reads or writes little-endian numbers. Going past the end only sets `overrun`.
typedef struct {
  uint8_t *at;
  uint8_t left;
  bool overrun;
} tr_cursor;

uint32_t tr_get(tr_cursor *in, uint8_t size);
void tr_put(tr_cursor *out, uint32_t value, uint8_t size);

typedef struct {
  uint8_t bytes[TR_FRAME_BYTES - 2];
  uint8_t length; // One past the buffer's size marks a frame that is too long.
} tr_deframer;

// True when `byte` completes a sound frame. `packet` then covers it, less the checksum, until the next call.
bool tr_deframe(tr_deframer *deframer, uint8_t byte, tr_cursor *packet);

// A frame is built in place: begin, write the fields to `out`, end.
typedef struct {
  uint8_t bytes[TR_FRAME_BYTES];
  tr_cursor out;
} tr_frame;

void tr_frame_begin(tr_frame *frame, uint8_t version, uint8_t type);
// Returns the frame's length, or 0 if the fields did not fit.
uint8_t tr_frame_end(tr_frame *frame);

#endif

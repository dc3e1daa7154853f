// The twin's board, built for this machine so that sanitizers and coverage can watch the core.
#include <string.h>

#include "../../../firmware-protocol/boards/wasm/board.c"

uint8_t last_sent[TR_FRAME_BYTES];
unsigned frames_sent;

void host_send(const uint8_t *frame, uint8_t length) {
  memcpy(last_sent, frame, length);
  frames_sent++;
}

uint16_t host_range(uint8_t sensor) { return sensor; }

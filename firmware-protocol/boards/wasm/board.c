// The twin's board. Each WebAssembly instance is one robot, and src/twin/wasm-board.ts is its hardware.
#include "tr_core.h"

#define EXPORT(name) __attribute__((export_name(#name)))

__attribute__((import_module("host"), import_name("send"))) void host_send(const uint8_t *frame, uint8_t length);

static tr_core core;
static char id[sizeof((tr_identity *)0)->id + 1];
static uint32_t millis;
static tr_senses pins;
static int16_t duties[2];

uint32_t tr_board_millis(void) { return millis; }

void tr_board_set_duty(int16_t left, int16_t right) {
  duties[0] = left;
  duties[1] = right;
}

void tr_board_sense(tr_senses *senses) { *senses = pins; }

void tr_board_send(const uint8_t *frame, uint8_t length) { host_send(frame, length); }

uint8_t tr_board_configure(uint8_t type, tr_cursor *fields) {
  (void)type;
  (void)fields;
  return TR_REFUSAL_UNSUPPORTED;
}

EXPORT(storeId) void store_id(uint32_t index, char byte) {
  if (index < sizeof id - 1) id[index] = byte;
}

EXPORT(boot) void boot(uint32_t boot_id, uint32_t boot_millis) {
  millis = boot_millis;
  tr_init(&core, id, boot_id);
}

EXPORT(receive) void receive(uint8_t byte) { tr_receive(&core, byte); }

EXPORT(timerInterrupt) void timer_interrupt(uint32_t elapsed) {
  millis += elapsed;
  tr_watchdog(&core);
}

EXPORT(mainLoop) void main_loop(uint32_t left_count, uint32_t right_count, uint16_t battery) {
  pins = (tr_senses){{left_count, right_count}, battery};
  tr_poll(&core);
}

EXPORT(duty) int32_t duty(uint32_t side) { return duties[side & 1]; }

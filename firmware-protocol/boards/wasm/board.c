// The twin's board. Each WebAssembly instance is one robot, and src/twin/wasm-board.ts is its hardware.
#include "twinrig.h"

#define EXPORT(name) __attribute__((export_name(#name)))

__attribute__((import_module("host"), import_name("send"))) void host_send(const uint8_t *frame, uint8_t length);
__attribute__((import_module("host"), import_name("range"))) uint16_t host_range(uint8_t sensor);

static tr_core core;
static char id[sizeof((tr_identity *)0)->id + 1];
static uint32_t millis;
static tr_senses pins;
static int16_t duties[2];
static tr_ranging ranging;
static uint16_t range;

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

static void start_range(uint8_t sensor) { range = host_range(sensor); }

static uint16_t finish_range(uint8_t sensor) {
  (void)sensor;
  return range;
}

EXPORT(storeId) void store_id(uint32_t index, char byte) {
  if (index < sizeof id - 1) id[index] = byte;
}

EXPORT(boot) void boot(uint32_t boot_id, uint32_t boot_millis, uint32_t boot_count, uint8_t range_sensors) {
  millis = boot_millis;
  pins.counts[0] = pins.counts[1] = boot_count;
  ranging.count = range_sensors;
  tr_init(&core, id, boot_id, TR_BOARD_FIXED);
}

EXPORT(receive) void receive(uint8_t byte) { tr_receive(&core, byte); }

EXPORT(timerInterrupt) void timer_interrupt(uint32_t elapsed) {
  millis += elapsed;
  tr_watchdog(&core);
}

EXPORT(mainLoop) void main_loop(uint32_t left_count, uint32_t right_count, uint16_t battery) {
  pins = (tr_senses){{left_count, right_count}, battery};
  tr_poll(&core);
  tr_ranging_poll(&ranging, start_range, finish_range);
}

EXPORT(pressStop) void press_stop(void) { tr_emergency_stop(&core); }

EXPORT(duty) int32_t duty(uint32_t side) { return duties[side & 1]; }

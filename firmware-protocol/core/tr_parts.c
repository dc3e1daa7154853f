#include "tr_parts.h"

#include "tr_internal.h"

// Sharp's sensors give 0.4 V at their greatest range.
#define FAINTEST_INFRARED_MV 350
// An HC-SR04 needs two slots from one ping to the next.
#define FEWEST_SLOTS 2

static uint16_t at_most(uint32_t value, uint16_t most) { return value > most ? most : (uint16_t)value; }

tr_motor_levels tr_levels_for(int16_t duty, bool has_pwm_pin) {
  const uint16_t size = (uint16_t)(duty < 0 ? -duty : duty);
  const uint16_t on = has_pwm_pin ? TR_FULL_DUTY : size;
  return (tr_motor_levels){size, duty > 0 ? on : 0, duty < 0 ? on : 0};
}

uint16_t tr_battery_from(const tr_pins *pins, uint16_t millivolts) {
  return at_most((uint32_t)millivolts * pins->battery_divider / 1000, TR_NO_BATTERY - 1);
}

uint16_t tr_infrared_range(const tr_range_sensor *sensor, uint16_t millivolts) {
  if (millivolts < FAINTEST_INFRARED_MV || millivolts <= sensor->offset) return 0;
  return at_most(sensor->scale / (uint16_t)(millivolts - sensor->offset), UINT16_MAX);
}

// There and back at 343 m/s.
uint16_t tr_echo_range(uint16_t microseconds) { return (uint16_t)(((uint32_t)microseconds * 343 + 1000) / 2000); }

static void send_range(const tr_range *range) {
  tr_frame frame;
  tr_frame_begin(&frame, TR_VERSION, TR_TYPE_RANGE);
  tr_write_range(&frame.out, range);
  tr_send(&frame);
}

void tr_ranging_poll(tr_ranging *ranging, void (*start)(uint8_t sensor), uint16_t (*finish)(uint8_t sensor)) {
  const uint32_t now = tr_board_millis();
  if (ranging->count == 0 || now - ranging->started_at < TR_RANGE_SLOT_MS) return;
  if (ranging->measuring) send_range(&(tr_range){ranging->started_at, ranging->slot, finish(ranging->slot)});
  if (++ranging->slot >= ranging->count && ranging->slot >= FEWEST_SLOTS) ranging->slot = 0;
  ranging->started_at = now;
  ranging->measuring = ranging->slot < ranging->count;
  if (ranging->measuring) start(ranging->slot);
}

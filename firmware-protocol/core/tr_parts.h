// The arithmetic of motor drivers, encoders and sensors, for any board that wants it. It touches no hardware.
#ifndef TR_PARTS_H
#define TR_PARTS_H

#include "tr_core.h"

// What each of a motor's pins carries, from 0 (low) to TR_FULL_DUTY (high).
typedef struct {
  uint16_t pwm;
  uint16_t forward;
  uint16_t backward;
} tr_motor_levels;

tr_motor_levels tr_levels_for(int16_t duty, bool has_pwm_pin);

// The count's change since `phase` was stored. Inline, because it runs in an interrupt at every edge.
static inline int8_t tr_encoder_step(uint8_t *phase, bool a, bool b, bool has_b) {
  const uint8_t now = (uint8_t)(b << 1 | (a != b));
  const uint8_t turn = (uint8_t)(now - *phase) & 3;
  *phase = now;
  if (!(turn & 1)) return 0;
  return turn == 1 || !has_b ? 1 : -1;
}

// Each takes the voltage at a pin in mV. Ranges are in mm, and 0 where nothing came back.
uint16_t tr_battery_from(const tr_pins *pins, uint16_t millivolts);
uint16_t tr_infrared_range(const tr_range_sensor *sensor, uint16_t millivolts);
uint16_t tr_echo_range(uint16_t microseconds);

// Range sensors take turns, so that none hears another's echo.
typedef struct {
  uint8_t count;
  uint8_t slot;
  bool measuring;
  uint32_t started_at;
} tr_ranging;

// Call it from the main loop. `start` begins a measurement; a slot later, the result of `finish` is sent.
void tr_ranging_poll(tr_ranging *ranging, void (*start)(uint8_t sensor), uint16_t (*finish)(uint8_t sensor));

#endif

// Encoders and echoes share one handler, so any pin that has an interrupt will do for either.
#include <util/delay.h>

#include "board.h"

#define NOWHERE {&PINC, 0}
#define TRIGGER_US 12

typedef struct {
  digital_pin a;
  digital_pin b;
  uint8_t phase;
} encoder;

EXPORTED volatile uint32_t encoder_counts[2];
static encoder encoders[2] = {{NOWHERE, NOWHERE, 0}, {NOWHERE, NOWHERE, 0}};
static digital_pin stop_pin = NOWHERE;

static digital_pin echo_pin = NOWHERE;
static volatile enum { ECHO_OVER, ECHO_AWAITED, ECHO_HIGH } echo_state;
static uint16_t echo_began;
static volatile uint16_t echo_micros;
static uint16_t infrared_range;

__attribute__((always_inline)) static inline int8_t step_of(encoder *one) {
  return tr_encoder_step(&one->phase, pin_is_high(one->a), pin_is_high(one->b), one->b.mask != 0);
}

ISR(PCINT0_vect) {
  const int8_t left = step_of(&encoders[0]);
  const int8_t right = step_of(&encoders[1]);
  if (left) encoder_counts[0] += (uint32_t)left;
  if (right) encoder_counts[1] += (uint32_t)right;
  if (echo_state == ECHO_AWAITED && pin_is_high(echo_pin)) {
    echo_began = clock_micros();
    echo_state = ECHO_HIGH;
  } else if (echo_state == ECHO_HIGH && !pin_is_high(echo_pin)) {
    echo_micros = clock_micros() - echo_began;
    echo_state = ECHO_OVER;
  }
}
ISR(PCINT1_vect, ISR_ALIASOF(PCINT0_vect));
ISR(PCINT2_vect, ISR_ALIASOF(PCINT0_vect));
#ifdef __AVR_ATmega2560__
ISR(INT0_vect, ISR_ALIASOF(PCINT0_vect));
ISR(INT1_vect, ISR_ALIASOF(PCINT0_vect));
ISR(INT2_vect, ISR_ALIASOF(PCINT0_vect));
ISR(INT3_vect, ISR_ALIASOF(PCINT0_vect));
ISR(INT4_vect, ISR_ALIASOF(PCINT0_vect));
ISR(INT5_vect, ISR_ALIASOF(PCINT0_vect));
#endif

void sensors_attach(void) {
  encoders[0] = (encoder){pin_listen(pins.left_a, true, true), pin_listen(pins.left_b, true, true), 0};
  encoders[1] = (encoder){pin_listen(pins.right_a, true, true), pin_listen(pins.right_b, true, true), 0};
  stop_pin = pin_listen(pins.stop, true, false);
  // The pull-ups need a moment before the first phase can be read.
  _delay_us(10);
  step_of(&encoders[0]);
  step_of(&encoders[1]);
}

bool stop_is_pressed(void) { return stop_pin.mask != 0 && pin_is_high(stop_pin) == pins.stop_level; }

void tr_board_sense(tr_senses *senses) {
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
    senses->counts[0] = encoder_counts[0];
    senses->counts[1] = encoder_counts[1];
  }
  const bool measured = pins.battery != TR_NO_PIN;
  senses->battery = measured ? tr_battery_from(&pins, pin_millivolts(pins.battery)) : TR_NO_BATTERY;
}

void range_start(uint8_t index) {
  const tr_range_sensor *sensor = &range_sensors[index];
  if (sensor->trigger == TR_NO_PIN) {
    infrared_range = tr_infrared_range(sensor, pin_millivolts(sensor->input));
    return;
  }
  const digital_pin pin = pin_at(sensor->input);
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
    echo_pin = pin;
    echo_micros = 0;
    // A sensor that is still waiting for its last echo ignores the trigger, and its pulse would read short.
    echo_state = pin_is_high(pin) ? ECHO_OVER : ECHO_AWAITED;
  }
  pin_write(sensor->trigger, TR_FULL_DUTY);
  _delay_us(TRIGGER_US);
  pin_write(sensor->trigger, 0);
}

uint16_t range_finish(uint8_t index) {
  if (range_sensors[index].trigger == TR_NO_PIN) return infrared_range;
  echo_state = ECHO_OVER;
  return tr_echo_range(echo_micros);
}

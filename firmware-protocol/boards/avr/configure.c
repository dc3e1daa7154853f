// Takes the pins from the host. Until then every pin is an input.
#include <string.h>

#include "board.h"

#define NONE TR_NO_PIN
tr_pins pins = {NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, 0, NONE, 0, 0};
tr_bridge bridges[2];
tr_range_sensor range_sensors[TR_MOST_RANGE_SENSORS];
tr_ranging ranging;

typedef enum { DIGITAL, PWM, INTERRUPT, ANALOGUE } pin_use;
typedef struct {
  uint8_t bits[(ALL_PINS + 7) / 8];
} pin_set;

static bool can_serve(uint8_t number, pin_use use) {
  if (use == ANALOGUE) return number >= PIN_A0 && number < ALL_PINS;
  if (number < FIRST_FREE_PIN || number >= DIGITAL_PINS) return false;
  return use == PWM ? pin_has_pwm(number) : use == DIGITAL || pin_has_interrupt(number);
}

// Adds a pin to `taken`, unless it is there already or cannot serve.
static bool claim(pin_set *taken, uint8_t number, pin_use use) {
  if (number == TR_NO_PIN) return true;
  const uint8_t bit = (uint8_t)_BV(number % 8);
  if (!can_serve(number, use) || taken->bits[number / 8] & bit) return false;
  taken->bits[number / 8] |= bit;
  return true;
}

static bool claim_motor(pin_set *taken, uint8_t pwm, uint8_t forward, uint8_t backward, bool pulse_inputs) {
  const pin_use inputs = tr_bridge_on(pwm, backward, pulse_inputs).pulsed_inputs ? PWM : DIGITAL;
  return claim(taken, pwm, PWM) && claim(taken, forward, inputs) && claim(taken, backward, inputs);
}

static bool claim_all(pin_set *taken, const tr_pins *all) {
  const uint8_t encoders[] = {all->left_a, all->left_b, all->right_a, all->right_b};
  for (uint8_t i = 0; i < sizeof encoders; i++) {
    if (!claim(taken, encoders[i], INTERRUPT)) return false;
  }
  return claim(taken, all->wake, DIGITAL) && claim(taken, all->stop, DIGITAL) &&
         claim_motor(taken, all->left_pwm, all->left_forward, all->left_backward, all->pulse_inputs) &&
         claim_motor(taken, all->right_pwm, all->right_forward, all->right_backward, all->pulse_inputs) &&
         claim(taken, all->battery, ANALOGUE);
}

static bool claim_sensor(pin_set *taken, const tr_range_sensor *sensor) {
  return sensor->input != TR_NO_PIN && claim(taken, sensor->trigger, DIGITAL) &&
         claim(taken, sensor->input, sensor->trigger == TR_NO_PIN ? ANALOGUE : INTERRUPT);
}

static void set_motors_low(const tr_pins *all) {
  const uint8_t motors[] = {all->left_pwm,  all->left_forward,  all->left_backward,
                            all->right_pwm, all->right_forward, all->right_backward};
  for (uint8_t i = 0; i < sizeof motors; i++) pin_write(motors[i], 0);
}

static void attach(const tr_pins *wanted) {
  // From here on the watchdog leaves the pins alone.
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
    bridges[0] = tr_bridge_on(wanted->left_pwm, wanted->left_backward, wanted->pulse_inputs);
    bridges[1] = tr_bridge_on(wanted->right_pwm, wanted->right_backward, wanted->pulse_inputs);
  }
  set_motors_low(&pins);
  pins_release();
  set_motors_low(wanted);
  pin_write(wanted->wake, TR_FULL_DUTY);
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
    pins = *wanted;
    sensors_attach();
  }
}

static uint8_t set_pins(tr_cursor *fields) {
  tr_pins wanted;
  pin_set taken = {{0}};
  if (!tr_read_pins(fields, &wanted) || wanted.stop_level > 1 || !claim_all(&taken, &wanted)) {
    return TR_REFUSAL_MALFORMED;
  }
  ranging = (tr_ranging){0};
  // Each new session sends the same pins again, and a rolling wheel must lose no count to that.
  if (memcmp(&wanted, &pins, sizeof pins) != 0) attach(&wanted);
  return TR_REFUSAL_NONE;
}

static uint8_t set_range_sensor(tr_cursor *fields) {
  tr_range_sensor wanted;
  if (!tr_read_range_sensor(fields, &wanted)) return TR_REFUSAL_MALFORMED;
  if (wanted.sensor > ranging.count || wanted.sensor >= TR_MOST_RANGE_SENSORS) return TR_REFUSAL_MALFORMED;
  pin_set taken = {{0}};
  claim_all(&taken, &pins);
  for (uint8_t i = 0; i < wanted.sensor; i++) claim_sensor(&taken, &range_sensors[i]);
  if (!claim_sensor(&taken, &wanted)) return TR_REFUSAL_MALFORMED;
  range_sensors[wanted.sensor] = wanted;
  ranging = (tr_ranging){.count = (uint8_t)(wanted.sensor + 1)};
  pin_write(wanted.trigger, 0);
  pin_listen(wanted.input, false, wanted.trigger != TR_NO_PIN);
  return TR_REFUSAL_NONE;
}

uint8_t tr_board_configure(uint8_t type, tr_cursor *fields) {
  if (type == TR_TYPE_PINS) return set_pins(fields);
  return type == TR_TYPE_RANGE_SENSOR ? set_range_sensor(fields) : TR_REFUSAL_UNSUPPORTED;
}

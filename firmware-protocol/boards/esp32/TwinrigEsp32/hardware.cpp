#include "hardware.h"

#include <twinrig.h>

static const uint32_t PWM_HERTZ = 1000;
static const uint8_t PWM_BITS = 10;
static const uint8_t GPIOS = 40;
// A bit for each GPIO that may be used. Driving one of the flash chip's would crash the board.
static const uint64_t OUTPUTS = 0x30eece034;
static const uint64_t INPUTS = OUTPUTS | 0x9c00000000;
static const uint64_t ANALOGUE = 0x9f00000000;

struct Encoder {
  uint8_t a, b, phase;
  volatile uint32_t count;
};

static tr_pins pins;
static tr_bridge bridges[2];
static volatile bool attached;
static Encoder encoders[2];
static tr_range_sensor range_sensors[TR_MOST_RANGE_SENSORS];
static tr_ranging ranging;
static volatile uint8_t echo_pin = TR_NO_PIN;
static volatile uint32_t echo_began, echo_micros;
static uint16_t infrared_range;

// Core 3 finds a pin's PWM channel by itself, and core 2 must be told it.
#if ESP_ARDUINO_VERSION_MAJOR >= 3
static void attach_pwm(uint8_t pin) { ledcAttach(pin, PWM_HERTZ, PWM_BITS); }

static void write_pwm(uint8_t pin, uint32_t steps) { ledcWrite(pin, steps); }
#else
static uint8_t channels[GPIOS];

static void attach_pwm(uint8_t pin) {
  static uint8_t channels_used;
  channels[pin] = channels_used++;
  ledcSetup(channels[pin], PWM_HERTZ, PWM_BITS);
  ledcAttachPin(pin, channels[pin]);
}

static void write_pwm(uint8_t pin, uint32_t steps) { ledcWrite(channels[pin], steps); }
#endif

// PWM is written only on a change: a write spins, with interrupts off, until the period of the one before has ended.
static void put(uint8_t pin, uint16_t level, bool pulsed) {
  static uint16_t written[GPIOS];
  if (pin == TR_NO_PIN) return;
  if (!pulsed) return digitalWrite(pin, level != 0);
  const uint16_t steps = (uint16_t)((uint32_t)level * ((1 << PWM_BITS) - 1) / TR_FULL_DUTY);
  if (steps != written[pin]) write_pwm(pin, steps);
  written[pin] = steps;
}

static void drive_motor(tr_bridge *bridge, int16_t duty, uint8_t pwm, uint8_t forward, uint8_t backward) {
  tr_motor_levels levels = {};
  if (!tr_bridge_switch(bridge, duty, &levels)) return;
  if (levels.pwm == 0) put(pwm, 0, true);
  put(forward, levels.forward, bridge->pulsed_inputs);
  put(backward, levels.backward, bridge->pulsed_inputs);
  if (levels.pwm != 0) put(pwm, levels.pwm, true);
}

void tr_board_set_duty(int16_t left, int16_t right) {
  if (!attached) return;
  drive_motor(&bridges[0], left, pins.left_pwm, pins.left_forward, pins.left_backward);
  drive_motor(&bridges[1], right, pins.right_pwm, pins.right_forward, pins.right_backward);
}

void tr_board_sense(tr_senses *senses) {
  *senses = {{encoders[0].count, encoders[1].count}, TR_NO_BATTERY};
  if (attached && pins.battery != TR_NO_PIN) {
    senses->battery = tr_battery_from(&pins, (uint16_t)analogReadMilliVolts(pins.battery));
  }
}

bool stop_is_pressed() { return attached && pins.stop != TR_NO_PIN && digitalRead(pins.stop) == pins.stop_level; }

static int8_t ARDUINO_ISR_ATTR step_of(Encoder *encoder) {
  const bool has_b = encoder->b != TR_NO_PIN;
  return tr_encoder_step(&encoder->phase, digitalRead(encoder->a), has_b && digitalRead(encoder->b), has_b);
}

static void ARDUINO_ISR_ATTR on_edge(void *argument) {
  Encoder *encoder = (Encoder *)argument;
  encoder->count = encoder->count + (uint32_t)step_of(encoder);
}

static void ARDUINO_ISR_ATTR on_echo(void *sensor) {
  if (((tr_range_sensor *)sensor)->input != echo_pin) return;
  if (digitalRead(echo_pin)) echo_began = micros();
  else echo_micros = micros() - echo_began;
}

static void range_start(uint8_t index) {
  const tr_range_sensor &sensor = range_sensors[index];
  if (sensor.trigger == TR_NO_PIN) {
    infrared_range = tr_infrared_range(&sensor, (uint16_t)analogReadMilliVolts(sensor.input));
    return;
  }
  echo_micros = 0;
  // A sensor that is still waiting for its last echo ignores the trigger.
  echo_pin = digitalRead(sensor.input) ? TR_NO_PIN : sensor.input;
  digitalWrite(sensor.trigger, HIGH);
  delayMicroseconds(12);
  digitalWrite(sensor.trigger, LOW);
}

static uint16_t range_finish(uint8_t index) {
  if (range_sensors[index].trigger == TR_NO_PIN) return infrared_range;
  return echo_micros < TR_RANGE_SLOT_MS * 1000 ? tr_echo_range((uint16_t)echo_micros) : 0;
}

void poll_range_sensors() { tr_ranging_poll(&ranging, range_start, range_finish); }

static bool fits(uint8_t pin, uint64_t able) { return pin == TR_NO_PIN || (pin < 64 && (able >> pin & 1)); }

void hardware_release() {
  attached = false;
  for (uint8_t pin = 0; pin < GPIOS; pin++) if (fits(pin, OUTPUTS)) pinMode(pin, INPUT_PULLDOWN);
}

static void attach_output(uint8_t pin, bool pulsed) {
  if (pin == TR_NO_PIN) return;
  if (pulsed) attach_pwm(pin);
  else pinMode(pin, OUTPUT);
  put(pin, 0, pulsed);
}

static void attach_motor(tr_bridge *bridge, uint8_t pwm, uint8_t forward, uint8_t backward) {
  *bridge = tr_bridge_on(pwm, backward, pins.pulse_inputs);
  attach_output(pwm, true);
  attach_output(forward, bridge->pulsed_inputs);
  attach_output(backward, bridge->pulsed_inputs);
}

static void attach_encoder(Encoder *encoder, uint8_t a, uint8_t b) {
  if (a == TR_NO_PIN) return;
  encoder->a = a;
  encoder->b = b;
  pinMode(a, INPUT_PULLUP);
  if (b != TR_NO_PIN) pinMode(b, INPUT_PULLUP);
  step_of(encoder);
  attachInterruptArg(a, on_edge, encoder, CHANGE);
  if (b != TR_NO_PIN) attachInterruptArg(b, on_edge, encoder, CHANGE);
}

static uint8_t set_pins(tr_cursor *fields) {
  tr_pins to = {};
  if (!tr_read_pins(fields, &to) || to.stop_level > 1 || !fits(to.battery, ANALOGUE)) return TR_REFUSAL_MALFORMED;
  const uint8_t outputs[] = {to.left_pwm,      to.left_forward,   to.left_backward, to.right_pwm,
                             to.right_forward, to.right_backward, to.wake};
  const uint8_t inputs[] = {to.left_a, to.left_b, to.right_a, to.right_b, to.stop};
  for (uint8_t pin : outputs) if (!fits(pin, OUTPUTS)) return TR_REFUSAL_MALFORMED;
  for (uint8_t pin : inputs) if (!fits(pin, INPUTS)) return TR_REFUSAL_MALFORMED;
  ranging = {};
  if (attached) {
    // A restart is the surest way to free the old pins. The host then sends the new ones again.
    if (memcmp(&to, &pins, sizeof pins) == 0) return TR_REFUSAL_NONE;
    hardware_release();
    ESP.restart();
  }
  pins = to;
  attach_motor(&bridges[0], pins.left_pwm, pins.left_forward, pins.left_backward);
  attach_motor(&bridges[1], pins.right_pwm, pins.right_forward, pins.right_backward);
  attach_output(pins.wake, false);
  put(pins.wake, TR_FULL_DUTY, false);
  attach_encoder(&encoders[0], pins.left_a, pins.left_b);
  attach_encoder(&encoders[1], pins.right_a, pins.right_b);
  if (pins.stop != TR_NO_PIN) pinMode(pins.stop, INPUT_PULLUP);
  attached = true;
  return TR_REFUSAL_NONE;
}

static uint8_t set_range_sensor(tr_cursor *fields) {
  tr_range_sensor to;
  if (!tr_read_range_sensor(fields, &to)) return TR_REFUSAL_MALFORMED;
  const bool ultrasonic = to.trigger != TR_NO_PIN;
  if (to.sensor > ranging.count || to.sensor >= TR_MOST_RANGE_SENSORS || to.input == TR_NO_PIN ||
      !fits(to.trigger, OUTPUTS) || !fits(to.input, ultrasonic ? INPUTS : ANALOGUE)) {
    return TR_REFUSAL_MALFORMED;
  }
  range_sensors[to.sensor] = to;
  ranging = {};
  ranging.count = (uint8_t)(to.sensor + 1);
  if (ultrasonic) {
    attach_output(to.trigger, false);
    pinMode(to.input, INPUT);
    attachInterruptArg(to.input, on_echo, &range_sensors[to.sensor], CHANGE);
  }
  return TR_REFUSAL_NONE;
}

uint8_t tr_board_configure(uint8_t type, tr_cursor *fields) {
  if (type == TR_TYPE_PINS) return set_pins(fields);
  return type == TR_TYPE_RANGE_SENSOR ? set_range_sensor(fields) : (uint8_t)TR_REFUSAL_UNSUPPORTED;
}

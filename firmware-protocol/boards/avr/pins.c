#include "board.h"

// From a port's PINx, and from a timer's TCCRnA.
enum { DIRECTION = 1, OUTPUT = 2, CONTROL_B = 1 };

// The datasheet allows each chip 1.0 to 1.2 V.
#define BAND_GAP_MV 1100

typedef struct {
  volatile uint8_t *control; // TCCRnA; null on a pin with no PWM.
  uint8_t connect;
  volatile uint8_t *compare; // OCRnx, or its low byte.
} pwm_output;

// Each defines pin_at and pwm_at; edge_enables_at, the register in which a pin's own bit enables its interrupt, or
// null; edges_begin; and select_channel, for the converter.
#ifdef __AVR_ATmega2560__
#include "atmega2560.h"
#else
#include "atmega328p.h"
#endif

static uint16_t supply_millivolts;

bool pin_has_pwm(uint8_t number) { return pwm_at(number).control != 0; }

bool pin_has_interrupt(uint8_t number) { return edge_enables_at(number) != 0; }

// The other timers start when first needed: 8-bit fast PWM at 977 Hz, close to timer 1's 1 kHz.
static void set_compare(pwm_output pwm, uint8_t last_high_step) {
  const bool wide = pwm.control != &TCCR0A && pwm.control != &TCCR2A;
  if (wide) pwm.compare[1] = 0;
  *pwm.compare = last_high_step;
  if (pwm.control[CONTROL_B]) return;
  *pwm.control |= wide ? _BV(WGM10) : _BV(WGM01) | _BV(WGM00);
  if (pwm.control == &TCCR2A) TCCR2B = _BV(CS22);
  else pwm.control[CONTROL_B] = (wide ? _BV(WGM12) : 0) | _BV(CS01) | _BV(CS00);
}

static void set_bits(volatile uint8_t *where, uint8_t mask, bool on) {
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { *where = on ? *where | mask : *where & (uint8_t)~mask; }
}

#define STEPS_PER_DUTY(steps) ((uint16_t)(((steps) * UINT32_C(65536) + TR_FULL_DUTY / 2) / TR_FULL_DUTY))

void pin_write(uint8_t number, uint16_t level) {
  if (number == TR_NO_PIN) return;
  const digital_pin pin = pin_at(number);
  const pwm_output pwm = pwm_at(number);
  if (pwm.control) {
    const uint16_t scale = pwm.control == &TCCR1A ? STEPS_PER_DUTY(TIMER1_STEPS) : STEPS_PER_DUTY(256);
    const uint16_t high_steps = (uint16_t)(((uint32_t)level * scale + 0x8000) >> 16);
    const bool pulsed = high_steps > 1 && level < TR_FULL_DUTY;
    if (pulsed) set_compare(pwm, (uint8_t)(high_steps - 1));
    set_bits(pwm.control, pwm.connect, pulsed);
  }
  set_bits(pin.registers + OUTPUT, pin.mask, level == TR_FULL_DUTY);
  set_bits(pin.registers + DIRECTION, pin.mask, true);
}

digital_pin pin_listen(uint8_t number, bool pulled_up, bool watched) {
  const digital_pin pin = pin_at(number);
  set_bits(pin.registers + DIRECTION, pin.mask, false);
  set_bits(pin.registers + OUTPUT, pin.mask, pulled_up);
  if (pin_has_interrupt(number)) set_bits(edge_enables_at(number), pin.mask, watched);
  return pin;
}

void pins_release(void) {
  for (uint8_t number = FIRST_FREE_PIN; number < DIGITAL_PINS; number++) {
    const pwm_output pwm = pwm_at(number);
    if (pwm.control) set_bits(pwm.control, pwm.connect, false);
    pin_listen(number, false, false);
  }
}

// In halves of a step, at the middle of the one that was read. It waits for the conversion, about 0.1 ms.
static uint16_t convert(void) {
  ADCSRA |= _BV(ADSC);
  loop_until_bit_is_clear(ADCSRA, ADSC);
  return 2 * ADC + 1;
}

// The band gap is slow to settle, so the converter rests on it between other readings.
void pins_begin(void) {
  pins_release();
  edges_begin();
  select_channel(BAND_GAP_CHANNEL);
  ADCSRA = _BV(ADEN) | _BV(ADPS2) | _BV(ADPS1) | _BV(ADPS0);
  supply_millivolts = 5000;
}

void measure_supply(void) {
  const uint16_t measured = (uint16_t)(BAND_GAP_MV * UINT32_C(2048) / convert());
  supply_millivolts += (int16_t)(measured - supply_millivolts) / 4;
}

uint16_t pin_millivolts(uint8_t number) {
  select_channel(number - PIN_A0);
  const uint16_t reading = convert();
  select_channel(BAND_GAP_CHANNEL);
  return (uint16_t)((uint32_t)reading * supply_millivolts / 2048);
}

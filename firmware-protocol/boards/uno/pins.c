#include "uno.h"

enum { DIRECTION = 1, OUTPUT = 2 };

typedef struct {
  volatile uint8_t *control; // TCCRnA; null on a pin with no PWM.
  uint8_t connect;
} pwm_output;

digital_pin pin_at(uint8_t number) {
  if (number < 8) return (digital_pin){&PIND, (uint8_t)_BV(number)};
  if (number < PIN_A0) return (digital_pin){&PINB, (uint8_t)_BV(number - 8)};
  return (digital_pin){&PINC, number < PIN_A6 ? (uint8_t)_BV(number - PIN_A0) : 0};
}

static pwm_output pwm_at(uint8_t number) {
  switch (number) {
    case 6: return (pwm_output){&TCCR0A, _BV(COM0A1)};
    case 5: return (pwm_output){&TCCR0A, _BV(COM0B1)};
    case 9: return (pwm_output){&TCCR1A, _BV(COM1A1)};
    case 10: return (pwm_output){&TCCR1A, _BV(COM1B1)};
    case 11: return (pwm_output){&TCCR2A, _BV(COM2A1)};
    case 3: return (pwm_output){&TCCR2A, _BV(COM2B1)};
    default: return (pwm_output){0, 0};
  }
}

bool pin_has_pwm(uint8_t number) { return pwm_at(number).control != 0; }

// Timers 0 and 2 start when first needed: fast PWM at 977 Hz, close to timer 1's 1 kHz.
static void set_compare(uint8_t number, uint8_t last_high_step) {
  if (number == 9) OCR1A = last_high_step;
  else if (number == 10) OCR1B = last_high_step;
  else if (number == 5 || number == 6) {
    *(number == 6 ? &OCR0A : &OCR0B) = last_high_step;
    TCCR0A |= _BV(WGM01) | _BV(WGM00);
    if (!TCCR0B) TCCR0B = _BV(CS01) | _BV(CS00);
  } else {
    *(number == 11 ? &OCR2A : &OCR2B) = last_high_step;
    TCCR2A |= _BV(WGM21) | _BV(WGM20);
    if (!TCCR2B) TCCR2B = _BV(CS22);
  }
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
    if (pulsed) set_compare(number, (uint8_t)(high_steps - 1));
    set_bits(pwm.control, pwm.connect, pulsed);
  }
  set_bits(pin.registers + OUTPUT, pin.mask, level == TR_FULL_DUTY);
  set_bits(pin.registers + DIRECTION, pin.mask, true);
}

digital_pin pin_listen(uint8_t number, bool pulled_up, bool watched) {
  const digital_pin pin = pin_at(number);
  set_bits(pin.registers + DIRECTION, pin.mask, false);
  set_bits(pin.registers + OUTPUT, pin.mask, pulled_up);
  PCICR = _BV(PCIE0) | _BV(PCIE1) | _BV(PCIE2);
  set_bits(number < 8 ? &PCMSK2 : number < PIN_A0 ? &PCMSK0 : &PCMSK1, pin.mask, watched);
  return pin;
}

void pin_release(uint8_t number) { pin_listen(number, false, false); }

// Against the 5 V supply. It waits for the conversion, about 0.1 ms.
uint16_t pin_millivolts(uint8_t number) {
  ADMUX = (uint8_t)(_BV(REFS0) | (number - PIN_A0));
  ADCSRA = _BV(ADEN) | _BV(ADSC) | _BV(ADPS2) | _BV(ADPS1) | _BV(ADPS0);
  loop_until_bit_is_clear(ADCSRA, ADSC);
  return (uint16_t)(((uint32_t)ADC * 5000 + 2500) / 1024);
}

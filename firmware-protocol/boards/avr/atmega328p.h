// Where an Uno's or a Nano's pins are on its chip. Only pins.c includes this.

#define BAND_GAP_CHANNEL 0x0e

digital_pin pin_at(uint8_t number) {
  if (number < 8) return (digital_pin){&PIND, (uint8_t)_BV(number)};
  if (number < PIN_A0) return (digital_pin){&PINB, (uint8_t)_BV(number - 8)};
  return (digital_pin){&PINC, number < DIGITAL_PINS ? (uint8_t)_BV(number - PIN_A0) : 0};
}

static pwm_output pwm_at(uint8_t number) {
  switch (number) {
    case 6: return (pwm_output){&TCCR0A, _BV(COM0A1), &OCR0A};
    case 5: return (pwm_output){&TCCR0A, _BV(COM0B1), &OCR0B};
    case 9: return (pwm_output){&TCCR1A, _BV(COM1A1), &OCR1AL};
    case 10: return (pwm_output){&TCCR1A, _BV(COM1B1), &OCR1BL};
    case 11: return (pwm_output){&TCCR2A, _BV(COM2A1), &OCR2A};
    case 3: return (pwm_output){&TCCR2A, _BV(COM2B1), &OCR2B};
    default: return (pwm_output){0, 0, 0};
  }
}

static volatile uint8_t *edge_enables_at(uint8_t number) {
  return number < 8 ? &PCMSK2 : number < PIN_A0 ? &PCMSK0 : &PCMSK1;
}

static void edges_begin(void) { PCICR = _BV(PCIE0) | _BV(PCIE1) | _BV(PCIE2); }

static void select_channel(uint8_t channel) { ADMUX = _BV(REFS0) | channel; }

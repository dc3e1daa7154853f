// Where a Mega's pins are on its chip. Only pins.c includes this.
#include <avr/pgmspace.h>

#define BAND_GAP_CHANNEL 0x1e

enum { A, B, C, D, E, F, G, H, J, K, L };
static volatile uint8_t *const PORTS[] = {&PINA, &PINB, &PINC, &PIND, &PINE, &PINF, &PING, &PINH, &PINJ, &PINK, &PINL};

#define P(port, bit) (port << 3 | bit)
static const uint8_t PLACES[DIGITAL_PINS] PROGMEM = {
    P(E, 0), P(E, 1), P(E, 4), P(E, 5), P(G, 5), P(E, 3), P(H, 3), P(H, 4), P(H, 5), P(H, 6), // 0
    P(B, 4), P(B, 5), P(B, 6), P(B, 7), P(J, 1), P(J, 0), P(H, 1), P(H, 0), P(D, 3), P(D, 2), // 10
    P(D, 1), P(D, 0), P(A, 0), P(A, 1), P(A, 2), P(A, 3), P(A, 4), P(A, 5), P(A, 6), P(A, 7), // 20
    P(C, 7), P(C, 6), P(C, 5), P(C, 4), P(C, 3), P(C, 2), P(C, 1), P(C, 0), P(D, 7), P(G, 2), // 30
    P(G, 1), P(G, 0), P(L, 7), P(L, 6), P(L, 5), P(L, 4), P(L, 3), P(L, 2), P(L, 1), P(L, 0), // 40
    P(B, 3), P(B, 2), P(B, 1), P(B, 0), P(F, 0), P(F, 1), P(F, 2), P(F, 3), P(F, 4), P(F, 5), // 50
    P(F, 6), P(F, 7), P(K, 0), P(K, 1), P(K, 2), P(K, 3), P(K, 4), P(K, 5), P(K, 6), P(K, 7), // 60
};

digital_pin pin_at(uint8_t number) {
  if (number >= DIGITAL_PINS) return (digital_pin){&PINC, 0};
  const uint8_t place = pgm_read_byte(&PLACES[number]);
  return (digital_pin){PORTS[place >> 3], (uint8_t)_BV(place & 7)};
}

static pwm_output pwm_at(uint8_t number) {
  switch (number) {
    case 13: return (pwm_output){&TCCR0A, _BV(COM0A1), &OCR0A};
    case 4: return (pwm_output){&TCCR0A, _BV(COM0B1), &OCR0B};
    case 11: return (pwm_output){&TCCR1A, _BV(COM1A1), &OCR1AL};
    case 12: return (pwm_output){&TCCR1A, _BV(COM1B1), &OCR1BL};
    case 10: return (pwm_output){&TCCR2A, _BV(COM2A1), &OCR2A};
    case 9: return (pwm_output){&TCCR2A, _BV(COM2B1), &OCR2B};
    case 5: return (pwm_output){&TCCR3A, _BV(COM3A1), &OCR3AL};
    case 2: return (pwm_output){&TCCR3A, _BV(COM3B1), &OCR3BL};
    case 3: return (pwm_output){&TCCR3A, _BV(COM3C1), &OCR3CL};
    case 6: return (pwm_output){&TCCR4A, _BV(COM4A1), &OCR4AL};
    case 7: return (pwm_output){&TCCR4A, _BV(COM4B1), &OCR4BL};
    case 8: return (pwm_output){&TCCR4A, _BV(COM4C1), &OCR4CL};
    case 46: return (pwm_output){&TCCR5A, _BV(COM5A1), &OCR5AL};
    case 45: return (pwm_output){&TCCR5A, _BV(COM5B1), &OCR5BL};
    case 44: return (pwm_output){&TCCR5A, _BV(COM5C1), &OCR5CL};
    default: return (pwm_output){0, 0, 0};
  }
}

// INT0 to INT5 are on the bits of those numbers in their ports.
static volatile uint8_t *edge_enables_at(uint8_t number) {
  if (number == 2 || number == 3 || (number >= 18 && number <= 21)) return &EIMSK;
  volatile uint8_t *const port = pin_at(number).registers;
  return port == &PINB ? &PCMSK0 : port == &PINK ? &PCMSK2 : 0;
}

static void edges_begin(void) {
  EICRA = _BV(ISC00) | _BV(ISC10) | _BV(ISC20) | _BV(ISC30);
  EICRB = _BV(ISC40) | _BV(ISC50);
  PCICR = _BV(PCIE0) | _BV(PCIE2);
}

static void select_channel(uint8_t channel) {
  const bool upper_bank = channel >= 8 && channel < 16;
  ADCSRB = upper_bank ? _BV(MUX5) : 0;
  ADMUX = _BV(REFS0) | (upper_bank ? channel - 8 : channel);
}

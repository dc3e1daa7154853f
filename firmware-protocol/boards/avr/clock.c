#include "board.h"

EXPORTED volatile uint32_t clock_millis;

// Fast PWM up to ICR1, at 1/64 of the CPU's clock.
void clock_begin(void) {
  TCCR1A = _BV(WGM11);
  TCCR1B = _BV(WGM13) | _BV(WGM12);
  ICR1 = TIMER1_STEPS - 1;
  TIMSK1 = _BV(TOIE1);
  TCCR1B |= _BV(CS11) | _BV(CS10);
}

uint32_t tr_board_millis(void) {
  uint32_t now;
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { now = clock_millis; }
  return now;
}

uint16_t clock_micros(void) {
  const uint8_t steps = (uint8_t)TCNT1;
  const bool uncounted = (TIFR1 & _BV(TOV1)) && steps < TIMER1_STEPS / 2;
  return ((uint16_t)clock_millis + uncounted) * 1000u + steps * 4u;
}

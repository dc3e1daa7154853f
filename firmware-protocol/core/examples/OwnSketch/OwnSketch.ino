// twinrig's core in a sketch of your own: an Uno with an L298N and quadrature encoders.
// The pins are set here, so this robot needs no `board` in its rig file.
#include <EEPROM.h>
#include <twinrig.h>
#include <util/atomic.h>

const char ROBOT_ID[] = "cat";

struct Wheel {
  uint8_t enable, in1, in2, a, b;
};
const Wheel WHEELS[2] = {{9, 7, 8, 2, 4}, {10, 11, 12, 3, 5}};

tr_core core;
volatile uint32_t counts[2];

uint32_t tr_board_millis() { return millis(); }

// The timer interrupt asks for a cut every millisecond, and doing it anew would cost serial bytes.
void tr_board_set_duty(int16_t left, int16_t right) {
  static volatile bool cut = true;
  const bool cutting = left == 0 && right == 0;
  if (cut && cutting) return;
  for (uint8_t side = 0; side < 2; side++) {
    const tr_motor_levels levels = tr_levels_for(side ? right : left, true);
    digitalWrite(WHEELS[side].in1, levels.forward != 0);
    digitalWrite(WHEELS[side].in2, levels.backward != 0);
    analogWrite(WHEELS[side].enable, levels.pwm * 255L / TR_FULL_DUTY);
  }
  cut = cutting;
}

void tr_board_sense(tr_senses *senses) {
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { *senses = {{counts[0], counts[1]}, TR_NO_BATTERY}; }
}

void tr_board_send(const uint8_t *frame, uint8_t length) {
  if (Serial.availableForWrite() >= length) Serial.write(frame, length);
}

uint8_t tr_board_configure(uint8_t, tr_cursor *) { return TR_REFUSAL_UNSUPPORTED; }

// Timer 0 already runs for millis(), and its compare interrupt is free: about once a millisecond.
ISR(TIMER0_COMPA_vect) { tr_watchdog(&core); }

// Only channel A has an interrupt here, so each of its edges stands for two counts.
void count(uint8_t side) { counts[side] += digitalRead(WHEELS[side].a) != digitalRead(WHEELS[side].b) ? 2 : -2; }

void setup() {
  for (const Wheel &wheel : WHEELS) {
    pinMode(wheel.enable, OUTPUT);
    pinMode(wheel.in1, OUTPUT);
    pinMode(wheel.in2, OUTPUT);
    pinMode(wheel.a, INPUT_PULLUP);
    pinMode(wheel.b, INPUT_PULLUP);
  }
  attachInterrupt(digitalPinToInterrupt(WHEELS[0].a), [] { count(0); }, CHANGE);
  attachInterrupt(digitalPinToInterrupt(WHEELS[1].a), [] { count(1); }, CHANGE);
  Serial.begin(115200);

  uint32_t boots;
  EEPROM.put(0, ++EEPROM.get(0, boots));
  tr_init(&core, ROBOT_ID, boots, TR_BOARD_FIXED);
  TIMSK0 |= _BV(OCIE0A);
}

void loop() {
  for (int waiting = Serial.available(); waiting > 0; waiting--) tr_receive(&core, Serial.read());
  tr_poll(&core);
  // Your own code goes here. Keep each pass under 5 ms, and print nothing to Serial.
}

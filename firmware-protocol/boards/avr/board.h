// The images for an ATmega328P (Uno, Nano) and an ATmega2560 (Mega) at 16 MHz, on avr-libc alone. Pins are numbered as
// on an Arduino.
#ifndef BOARD_H
#define BOARD_H

#include <avr/interrupt.h>
#include <avr/io.h>
#include <util/atomic.h>

#include "twinrig.h"

// The emulator and `twinrig flash` find these by name.
#define EXPORTED __attribute__((used, externally_visible))

// Pins 0 and 1 carry the link.
#define FIRST_FREE_PIN 2
#ifdef __AVR_ATmega2560__
#define BOARD_KIND TR_BOARD_ATMEGA2560
#define PIN_A0 54
#define DIGITAL_PINS 70
#define ALL_PINS 70
#define USART_RX_vect USART0_RX_vect
#define USART_UDRE_vect USART0_UDRE_vect
#else
#define BOARD_KIND TR_BOARD_ATMEGA328P
#define PIN_A0 14
#define DIGITAL_PINS 20
#define ALL_PINS 22 // A Nano's A6 and A7 are only analogue.
#endif

// clock.c. Timer 1 counts TIMER1_STEPS steps of 4 µs, so it gives both an exact millisecond and PWM.
#define TIMER1_STEPS 250
extern volatile uint32_t clock_millis;
void clock_begin(void);
// Wraps every 65 ms. Only with interrupts off.
uint16_t clock_micros(void);

// serial.c
void serial_begin(void);
bool serial_waiting(void);
uint8_t serial_take(void);

// pins.c. Every function but pin_millivolts takes TR_NO_PIN too, which reads low.
typedef struct {
  volatile uint8_t *registers; // PINx, then DDRx and PORTx.
  uint8_t mask;
} digital_pin;

static inline bool pin_is_high(digital_pin pin) { return *pin.registers & pin.mask; }
digital_pin pin_at(uint8_t number);
bool pin_has_pwm(uint8_t number);
bool pin_has_interrupt(uint8_t number);
// From 0 (low) to TR_FULL_DUTY (high). Anything between needs PWM.
void pin_write(uint8_t number, uint16_t level);
// `watched` makes each of its edges an interrupt.
digital_pin pin_listen(uint8_t number, bool pulled_up, bool watched);
// Makes every pin an input, as a reset does.
void pins_release(void);
void pins_begin(void);
// The supply is the converter's reference, and a Nano on USB has only 4.6 V. Call it before any other reading of a pass.
void measure_supply(void);
uint16_t pin_millivolts(uint8_t number);

// configure.c. Changed only with interrupts off.
extern tr_pins pins;
extern tr_bridge bridges[2];
extern tr_range_sensor range_sensors[TR_MOST_RANGE_SENSORS];
extern tr_ranging ranging;

// sensors.c
void sensors_attach(void);
bool stop_is_pressed(void);
void range_start(uint8_t sensor);
uint16_t range_finish(uint8_t sensor);

#endif

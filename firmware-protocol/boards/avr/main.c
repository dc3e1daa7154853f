#include <avr/eeprom.h>
#include <avr/pgmspace.h>
#include <avr/sleep.h>
#include <avr/wdt.h>

#include "board.h"

#define BOOT_COUNT_IN_EEPROM ((uint32_t *)0)
// A switch's wire picks up spikes from the motors.
#define STOP_DEBOUNCE_MS 2
// Short of the hardware watchdog's period, which is about 128 ms.
#define LONGEST_HANG_MS 100
#define SUPPLY_PERIOD_MS 16

// `twinrig flash` writes the id into the image, since the Uno's bootloader cannot reach the EEPROM.
EXPORTED const char stored_id[sizeof((tr_identity *)0)->id + 1] PROGMEM = "";

static tr_core core;
static char id[sizeof stored_id];
static volatile bool stop_pending;
static volatile uint8_t polled_at;

// After a reset by the watchdog it is still running, at its shortest period.
__attribute__((naked, used, section(".init3"))) static void calm_watchdog(void) {
  MCUSR = 0;
  wdt_disable();
}

// The watchdog asks for a cut every millisecond, and writing the pins anew would hold up the encoders.
static void drive_motor(tr_bridge *bridge, int16_t duty, uint8_t pwm, uint8_t forward, uint8_t backward) {
  tr_motor_levels levels;
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
    if (!tr_bridge_switch(bridge, duty, &levels)) return;
    if (levels.pwm == 0) pin_write(pwm, 0);
    pin_write(forward, levels.forward);
    pin_write(backward, levels.backward);
    if (levels.pwm != 0) pin_write(pwm, levels.pwm);
  }
}

void tr_board_set_duty(int16_t left, int16_t right) {
  drive_motor(&bridges[0], left, pins.left_pwm, pins.left_forward, pins.left_backward);
  drive_motor(&bridges[1], right, pins.right_pwm, pins.right_forward, pins.right_backward);
}

ISR(TIMER1_OVF_vect) {
  static uint8_t pressed_ms;
  clock_millis++;
  // A hung main loop is started afresh from here, and not by a reset: the old Nano bootloader leaves the hardware
  // watchdog running, and is then reset by it for ever. That one is left for a hang with interrupts off.
  if ((uint8_t)(clock_millis - polled_at) > LONGEST_HANG_MS) __asm__ volatile("jmp 0");
  if (!stop_is_pressed()) pressed_ms = 0;
  else if (pressed_ms < STOP_DEBOUNCE_MS) pressed_ms++;
  else stop_pending = true;
  if (stop_pending) tr_board_set_duty(0, 0);
  tr_watchdog(&core);
}

static uint32_t count_boot(void) {
  const uint32_t count = eeprom_read_dword(BOOT_COUNT_IN_EEPROM) + 1;
  eeprom_update_dword(BOOT_COUNT_IN_EEPROM, count);
  return count;
}

static void each_millisecond(void) {
  if (polled_at % SUPPLY_PERIOD_MS == 0) measure_supply();
  if (stop_pending) {
    tr_emergency_stop(&core);
    stop_pending = false;
  }
  tr_poll(&core);
  tr_ranging_poll(&ranging, range_start, range_finish);
  wdt_reset();
}

EXPORTED int main(void) {
  wdt_enable(WDTO_120MS);
  pins_begin();
  memcpy_P(id, stored_id, sizeof id - 1);
  serial_begin();
  tr_init(&core, id, count_boot(), BOARD_KIND);
  clock_begin();
  sleep_enable();

  polled_at = (uint8_t)clock_millis;
  for (;;) {
    cli();
    const uint8_t now = (uint8_t)clock_millis;
    if (now != polled_at) {
      sei();
      polled_at = now;
      each_millisecond();
    } else if (serial_waiting()) {
      sei();
      tr_receive(&core, serial_take());
    } else {
      // No interrupt can come between these two, so none is slept through.
      sei();
      sleep_cpu();
    }
  }
}

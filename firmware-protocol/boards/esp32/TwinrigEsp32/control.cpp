#include "control.h"

#include <esp_timer.h>
#include <freertos/FreeRTOS.h>
#include <freertos/stream_buffer.h>
#include <freertos/task.h>
#include <twinrig.h>

#include "hardware.h"

static const size_t BUFFER_BYTES = 512;
static const uint32_t STACK_BYTES = 8192;
// Above loop() and lwIP.
static const UBaseType_t PRIORITY = 20;
// A switch's wire picks up spikes from the motors.
static const uint8_t STOP_DEBOUNCE_MS = 2;
static const uint32_t CHECK_EVERY_MS = 10;
static const uint32_t LONGEST_HANG_MS = 100;

static tr_core core;
static StreamBufferHandle_t inbox, outbox;
static volatile uint32_t passes;

uint32_t tr_board_millis() { return millis(); }

void tr_board_send(const uint8_t *frame, uint8_t length) {
  if (xStreamBufferSpacesAvailable(outbox) >= length) xStreamBufferSend(outbox, frame, length, 0);
}

// The task empties the inbox at each pass, so a stop at the end of a backlog waits for room and is not lost.
void control_receive(const uint8_t *bytes, size_t length) {
  xStreamBufferSend(inbox, bytes, length, pdMS_TO_TICKS(10));
}

size_t control_take(uint8_t *bytes, size_t room) { return xStreamBufferReceive(outbox, bytes, room, 0); }

static void run(void *) {
  uint8_t bytes[BUFFER_BYTES];
  for (uint8_t pressed_ms = 0;; vTaskDelay(1)) {
    const size_t length = xStreamBufferReceive(inbox, bytes, sizeof bytes, 0);
    for (size_t i = 0; i < length; i++) tr_receive(&core, bytes[i]);
    if (!stop_is_pressed()) pressed_ms = 0;
    else if (pressed_ms < STOP_DEBOUNCE_MS) pressed_ms++;
    else tr_emergency_stop(&core);
    tr_poll(&core);
    tr_watchdog(&core);
    poll_range_sensors();
    passes = passes + 1;
  }
}

// From a timer on the other core, in case the task itself hangs.
static void check_task(void *) {
  static uint32_t last_passes, hung_ms;
  hung_ms = passes == last_passes ? hung_ms + CHECK_EVERY_MS : 0;
  last_passes = passes;
  if (hung_ms < LONGEST_HANG_MS) return;
  hardware_release();
  ESP.restart();
}

void control_begin(const char *id, uint32_t boot_id) {
  inbox = xStreamBufferCreate(BUFFER_BYTES, 1);
  outbox = xStreamBufferCreate(BUFFER_BYTES, 1);
  tr_init(&core, id, boot_id, TR_BOARD_ESP32);
  xTaskCreatePinnedToCore(run, "twinrig", STACK_BYTES, nullptr, PRIORITY, nullptr, ARDUINO_RUNNING_CORE);

  esp_timer_create_args_t check = {};
  check.callback = check_task;
  // Or else the alarms that were missed during a write to flash would all be replayed, ahead of the network.
  check.skip_unhandled_events = true;
  esp_timer_handle_t timer;
  ESP_ERROR_CHECK(esp_timer_create(&check, &timer));
  ESP_ERROR_CHECK(esp_timer_start_periodic(timer, CHECK_EVERY_MS * 1000));
}

// A twinrig robot on Wi-Fi. Edit settings.h. Needs the ESP32 Arduino core 3, PubSubClient 2.8 and twinrig.
#include <Arduino.h>
#include <esp_timer.h>
#include <twinrig.h>

#include "broker.h"
#include "hardware.h"
#include "settings.h"

static const int LIDAR_RX = 16;
static const int LIDAR_TX = 17;
static const uint32_t LIDAR_BATCH_MS = 10;
// A switch's wire picks up spikes from the motors.
static const uint8_t STOP_DEBOUNCE_MS = 2;

static tr_core core;
static volatile bool stop_pending;

// The core's frames wait here for the end of the pass, since publishing can block.
static uint8_t outbox[512];
static size_t outbox_length;

uint32_t tr_board_millis() { return millis(); }

void tr_board_send(const uint8_t *frame, uint8_t length) {
  if (outbox_length + length > sizeof outbox) return;
  memcpy(outbox + outbox_length, frame, length);
  outbox_length += length;
}

// In the timer's own task, so it runs while loop() waits for Wi-Fi or the broker.
static void each_millisecond(void *) {
  static uint8_t pressed_ms;
  if (!stop_is_pressed()) pressed_ms = 0;
  else if (pressed_ms < STOP_DEBOUNCE_MS) pressed_ms++;
  else stop_pending = true;
  if (stop_pending) tr_board_set_duty(0, 0);
  tr_watchdog(&core);
}

static void on_message(char *topic, uint8_t *bytes, unsigned int length) {
  if (strcmp(topic, BASE_TOPIC "/lidar/in") == 0) Serial2.write(bytes, length);
  if (strcmp(topic, BASE_TOPIC "/board/in") != 0) return;
  for (unsigned int i = 0; i < length; i++) tr_receive(&core, bytes[i]);
}

static void forward_lidar() {
  static uint32_t forwarded_at;
  if (millis() - forwarded_at < LIDAR_BATCH_MS) return;
  forwarded_at = millis();
  uint8_t bytes[LONGEST_MESSAGE];
  broker_publish(BASE_TOPIC "/lidar/out", bytes, Serial2.read(bytes, sizeof bytes));
}

void setup() {
  Serial2.setRxBufferSize(2 * LONGEST_MESSAGE);
  Serial2.begin(LIDAR_BAUD, SERIAL_8N1, LIDAR_RX, LIDAR_TX);
  // First, because esp_random is only random once the radio is on.
  broker_begin(on_message);
  tr_init(&core, ROBOT_ID, esp_random(), TR_BOARD_ESP32);

  esp_timer_create_args_t watchdog = {};
  watchdog.callback = each_millisecond;
  esp_timer_handle_t timer;
  ESP_ERROR_CHECK(esp_timer_create(&watchdog, &timer));
  ESP_ERROR_CHECK(esp_timer_start_periodic(timer, 1000));
}

void loop() {
  broker_poll();
  if (stop_pending) {
    tr_emergency_stop(&core);
    stop_pending = false;
  }
  tr_poll(&core);
  poll_range_sensors();
  broker_publish(BASE_TOPIC "/board/out", outbox, outbox_length);
  outbox_length = 0;
  forward_lidar();
}

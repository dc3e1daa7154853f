// A twinrig robot on Wi-Fi. There is nothing to edit: upload it, and run "twinrig setup" with the board on USB.
// Needs the ESP32 Arduino core 2 or 3, and the libraries PubSubClient 2.8 and twinrig.
//
// This file's loop has the network, and may wait on it for seconds. The motors have a task of their own: see control.h.
#include "hardware.h" // First, since it checks the chip and the core.

#include "broker.h"
#include "control.h"
#include "settings.h"

static const uint32_t USB_BAUD = 115200;
static const uint32_t LIDAR_BATCH_MS = 10;
static const uint32_t STATUS_EVERY_MS = 2000;

static Settings settings;
// Why it does not even try to connect.
static const char *obstacle;

static void on_message(const char *stream, const uint8_t *bytes, size_t length) {
  if (strcmp(stream, "board/in") == 0) control_receive(bytes, length);
  if (strcmp(stream, "lidar/in") == 0 && settings.lidar_baud) Serial2.write(bytes, length);
}

static void forward_lidar() {
  static uint32_t forwarded_at;
  if (!settings.lidar_baud || millis() - forwarded_at < LIDAR_BATCH_MS) return;
  forwarded_at = millis();
  uint8_t bytes[LONGEST_MESSAGE];
  broker_publish("lidar/out", bytes, Serial2.read(bytes, sizeof bytes));
}

// For a serial monitor, and for "twinrig setup".
static void report_status() {
  static uint32_t reported_at = 0 - STATUS_EVERY_MS;
  if (millis() - reported_at < STATUS_EVERY_MS) return;
  reported_at = millis();
  Serial.printf("twinrig %s\n", obstacle ? obstacle : broker_status());
}

static void take_settings() {
  if (!settings_arrive()) return;
  // Writing to flash halts every task.
  hardware_release();
  Serial.printf("twinrig %s\n", settings_store() ? "saved: It restarts." : "unsaved: The settings were damaged on the way.");
  Serial.flush();
  ESP.restart();
}

static bool is_psram_pin(int pin) { return psramFound() && (pin == 16 || pin == 17); }

void setup() {
  // A restart that is no power cycle leaves the PWM running.
  hardware_release();
  Serial.setRxBufferSize(LONGEST_SETTINGS_LINE);
  Serial.begin(USB_BAUD);
  if (!settings_load(&settings)) {
    obstacle = "unset: It has no Wi-Fi settings. Run \"twinrig setup\".";
  } else if (settings.lidar_baud && (is_psram_pin(settings.lidar_rx) || is_psram_pin(settings.lidar_tx))) {
    obstacle = "pins: Its PSRAM is on GPIO 16 and 17. Give the board \"lidar: { rx: 35, tx: 13 }\" in the rig file, or other free pins, and run \"twinrig setup\".";
  }
  if (obstacle) return;
  if (settings.lidar_baud) {
    Serial2.setRxBufferSize(2 * LONGEST_MESSAGE);
    Serial2.begin(settings.lidar_baud, SERIAL_8N1, settings.lidar_rx, settings.lidar_tx);
  }
  // First, because esp_random is only random once the radio is on.
  broker_begin(&settings, on_message);
  control_begin(settings.id, esp_random());
}

void loop() {
  take_settings();
  report_status();
  if (obstacle) return;
  const bool was_connected = broker_poll();
  // What gathered while it was connecting is stale.
  uint8_t bytes[LONGEST_MESSAGE];
  const size_t length = control_take(bytes, sizeof bytes);
  if (was_connected) broker_publish("board/out", bytes, length);
  forward_lidar();
}

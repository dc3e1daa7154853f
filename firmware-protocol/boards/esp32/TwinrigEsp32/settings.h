// What "twinrig setup" sends over USB, and the board keeps in its flash. docs/mqtt.md has the line's format.
#pragma once

#include <Arduino.h>

const size_t LONGEST_SETTINGS = 3000;
const size_t LONGEST_SETTINGS_LINE = 2 * LONGEST_SETTINGS + 64;

struct Settings {
  const char *id, *topic, *wifi_name, *wifi_password, *host, *user, *password;
  const char *certificate; // Of the broker's authority, in PEM. Empty for no TLS.
  uint16_t port;
  uint32_t lidar_baud; // 0 with no lidar.
  int8_t lidar_rx, lidar_tx;
};

bool settings_load(Settings *settings);
// Reads what has come over USB, and says whether that ended a line of settings.
bool settings_arrive();
// Keeps that line for the next boot, unless it is damaged.
bool settings_store();

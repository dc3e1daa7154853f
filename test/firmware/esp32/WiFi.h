#pragma once
#include "Arduino.h"

struct WiFiClient {
  void setNoDelay(bool) {}
};
inline struct Radio {
  void begin(const char *, const char *) {}
  void setSleep(bool) {}
  int status() { return WL_CONNECTED; }
} WiFi;

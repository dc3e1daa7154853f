#pragma once
#include "Arduino.h"

enum { WL_NO_SSID_AVAIL = 1, WL_CONNECTED = 3, WL_DISCONNECTED = 6 };

struct WiFiClient {
  virtual size_t write(const uint8_t *bytes, size_t length);
  int fd() const { return 3; }
  void setNoDelay(bool) {}
};

struct IPAddress {
  std::string toString() const { return "192.168.1.57"; }
};

struct Radio {
  void begin(const char *name, const char *password);
  void disconnect() {}
  void persistent(bool) {}
  void setSleep(bool) {}
  int status();
  IPAddress localIP() { return {}; }
};
extern Radio WiFi;

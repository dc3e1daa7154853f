#pragma once
#include "WiFi.h"

inline bool broker_up = true;
inline void (*deliver)(char *, uint8_t *, unsigned int);

// Like the real one, it blocks while it connects, and drops what does not fit its buffer.
struct PubSubClient {
  bool connected = false;
  size_t buffer = 256;
  PubSubClient(WiFiClient &) {}
  void setServer(const char *, int) {}
  void setBufferSize(size_t size) { buffer = size; }
  void setKeepAlive(int) {}
  void setSocketTimeout(int) {}
  void setCallback(void (*callback)(char *, uint8_t *, unsigned int)) { deliver = callback; }
  void subscribe(const char *topic) { printf("%u subscribe %s\n", now_ms, topic); }
  bool loop() { return connected = connected && broker_up; }
  bool connect(const char *id, const char *, const char *, const char *, int, bool, const char *will) {
    if (broker_up) printf("%u %s %s\n", now_ms, id, will);
    else pass_time(3000);
    return connected = broker_up;
  }
  void publish(const char *topic, const char *text, bool) { printf("%u %s %s\n", now_ms, topic, text); }
  void publish(const char *topic, const uint8_t *bytes, size_t length, bool) {
    if (connected && 7 + strlen(topic) + length <= buffer) print_hex(topic, bytes, length);
  }
};

// Stand-ins for the few calls that the ESP32 sketch makes. main.cpp plays a script against them.
#pragma once
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <algorithm>
#include <string>

#define ARDUINO_ISR_ATTR
#define ESP_ERROR_CHECK(call) call
enum { LOW, HIGH, INPUT, OUTPUT, INPUT_PULLUP, CHANGE, SERIAL_8N1, WL_CONNECTED };

struct Handler {
  void (*run)(void *);
  void *argument;
};
inline uint32_t now_ms;
inline uint32_t levels[64];
inline Handler on_change[64], on_timer;

inline void pass_time(uint32_t ms) {
  for (; ms > 0; ms--) now_ms++, on_timer.run(nullptr);
}
inline void print_hex(const char *what, const uint8_t *bytes, size_t length) {
  printf("%u %s ", now_ms, what);
  while (length--) printf("%02x", *bytes++);
  puts("");
}

inline uint32_t millis() { return now_ms; }
inline uint32_t micros() { return now_ms * 1000; }
inline uint32_t esp_random() { return 0xb007; }
inline void delayMicroseconds(int) {}
inline void pinMode(int, int) {}
inline void ledcAttach(int, int, int) {}
inline int digitalRead(int pin) { return levels[pin]; }
inline void digitalWrite(int pin, uint32_t level) {
  if (levels[pin] != level) printf("%u pin%d %u\n", now_ms, pin, level);
  levels[pin] = level;
}
inline void ledcWrite(int pin, uint32_t level) { digitalWrite(pin, level); }
inline uint32_t analogReadMilliVolts(int) { return 1850; }
inline void attachInterruptArg(int pin, void (*run)(void *), void *argument, int) { on_change[pin] = {run, argument}; }

inline struct Chip {
  void restart() { exit(1); }
} ESP;

inline struct Uart {
  std::string waiting;
  void setRxBufferSize(size_t) {}
  void begin(long, int, int, int) {}
  void write(const uint8_t *bytes, size_t length) { print_hex("lidar", bytes, length); }
  size_t read(uint8_t *bytes, size_t room) {
    const size_t length = waiting.copy((char *)bytes, room);
    waiting.erase(0, length);
    return length;
  }
} Serial2;

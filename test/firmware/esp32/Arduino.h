// Stand-ins for the calls that the ESP32 sketch makes, in the C++11 of core 2. chip.cpp has how they behave.
#pragma once
#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <string>

#define ARDUINO_ISR_ATTR
#define ARDUINO_RUNNING_CORE 1
#define ESP_ERROR_CHECK(call) call
enum { LOW, HIGH, INPUT, OUTPUT, INPUT_PULLUP, INPUT_PULLDOWN, CHANGE, SERIAL_8N1 };

void setup();
void loop();
uint32_t millis();
uint32_t micros();
inline void delayMicroseconds(int) {}
inline uint32_t esp_random() { return 0xb007; }
bool psramFound();
void pinMode(int pin, int mode);
int digitalRead(int pin);
void digitalWrite(int pin, uint32_t level);
uint32_t analogReadMilliVolts(int pin);
void attachInterruptArg(int pin, void (*run)(void *), void *argument, int edges);

#if ESP_ARDUINO_VERSION_MAJOR >= 3
void ledcAttach(int pin, int hertz, int bits);
void ledcWrite(int pin, uint32_t steps);
#else
void ledcSetup(int channel, int hertz, int bits);
void ledcAttachPin(int pin, int channel);
void ledcWrite(int channel, uint32_t steps);
#endif

struct Chip {
  void restart();
};
extern Chip ESP;

struct Uart {
  const char *name;
  std::string waiting;
  size_t capacity;
  void setRxBufferSize(size_t size) { capacity = size; }
  void begin(long baud, int format = SERIAL_8N1, int rx = 3, int tx = 1);
  void write(const uint8_t *bytes, size_t length);
  void printf(const char *format, ...);
  void flush() {}
  int read();
  size_t read(uint8_t *bytes, size_t room);
};
extern Uart Serial, Serial2;

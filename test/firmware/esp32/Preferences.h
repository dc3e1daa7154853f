#pragma once
#include "Arduino.h"

struct Preferences {
  bool begin(const char *, bool) { return true; }
  bool isKey(const char *key);
  size_t getBytes(const char *key, void *bytes, size_t room);
  size_t putBytes(const char *key, const void *bytes, size_t length);
};

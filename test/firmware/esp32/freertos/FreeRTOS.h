#pragma once
#include "Arduino.h"

typedef unsigned UBaseType_t;
#define pdMS_TO_TICKS(ms) (ms)

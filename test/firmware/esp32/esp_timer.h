#pragma once
#include "Arduino.h"

struct esp_timer_create_args_t {
  void (*callback)(void *);
};
typedef int esp_timer_handle_t;
inline void esp_timer_create(const esp_timer_create_args_t *args, esp_timer_handle_t *handle) {
  on_timer.run = args->callback;
  *handle = 0;
}
inline void esp_timer_start_periodic(esp_timer_handle_t, int) {}

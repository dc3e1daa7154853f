#pragma once
#include "Arduino.h"

struct esp_timer_create_args_t {
  void (*callback)(void *);
  bool skip_unhandled_events;
};
typedef int esp_timer_handle_t;
void esp_timer_create(const esp_timer_create_args_t *args, esp_timer_handle_t *handle);
void esp_timer_start_periodic(esp_timer_handle_t handle, uint64_t micros);

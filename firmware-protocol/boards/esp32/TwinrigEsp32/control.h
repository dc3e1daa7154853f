// The firmware core, in a task that runs each millisecond ahead of loop(). It alone touches the core and the motors,
// and it never waits for anything but its next turn.
#pragma once

#include <Arduino.h>

// `id` must outlive the task.
void control_begin(const char *id, uint32_t boot_id);
// Bytes from the host, and bytes for it.
void control_receive(const uint8_t *bytes, size_t length);
size_t control_take(uint8_t *bytes, size_t room);

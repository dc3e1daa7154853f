// Wi-Fi and MQTT, as docs/mqtt.md asks of a device.
#pragma once

#include <Arduino.h>

const size_t LONGEST_MESSAGE = 512;

void broker_begin(void (*on_message)(char *topic, uint8_t *bytes, unsigned int length));
// Blocks, for seconds, while it connects.
void broker_poll();
// Sends now or never.
void broker_publish(const char *topic, const uint8_t *bytes, size_t length);

// Wi-Fi and MQTT, as docs/mqtt.md asks of a device. A stream is a topic under the robot's own, such as "board/in".
#pragma once

#include "settings.h"

const size_t LONGEST_MESSAGE = 512;

typedef void (*StreamHandler)(const char *stream, const uint8_t *bytes, size_t length);

void broker_begin(const Settings *settings, StreamHandler on_message);
// Says whether it was connected. If not it tries to connect, which can take seconds.
bool broker_poll();
// Sends now or never.
void broker_publish(const char *stream, const uint8_t *bytes, size_t length);
// A word, a colon, and the cause with its fix. It holds no secret.
const char *broker_status();

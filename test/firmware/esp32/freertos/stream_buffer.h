#pragma once
#include "FreeRTOS.h"

typedef struct Stream *StreamBufferHandle_t;
StreamBufferHandle_t xStreamBufferCreate(size_t size, size_t trigger);
size_t xStreamBufferSpacesAvailable(StreamBufferHandle_t stream);
size_t xStreamBufferSend(StreamBufferHandle_t stream, const void *bytes, size_t length, uint32_t ticks);
size_t xStreamBufferReceive(StreamBufferHandle_t stream, void *bytes, size_t room, uint32_t ticks);
